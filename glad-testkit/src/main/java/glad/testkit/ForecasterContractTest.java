package glad.testkit;

import glad.api.forecast.Forecaster;

/** Holds a {@link Forecaster} to its promises. */
public abstract class ForecasterContractTest extends ContractTest<Forecaster> {
  protected ForecasterContractTest() {}
}
