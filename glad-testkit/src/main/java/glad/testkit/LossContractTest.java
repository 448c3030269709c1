package glad.testkit;

import glad.api.train.Loss;

/** Holds a {@link Loss} to its promises. */
public abstract class LossContractTest extends ContractTest<Loss> {
  protected LossContractTest() {}
}
