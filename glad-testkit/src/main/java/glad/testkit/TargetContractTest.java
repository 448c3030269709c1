package glad.testkit;

import glad.api.target.Target;

/** Holds a {@link Target} to its promises. */
public abstract class TargetContractTest extends ContractTest<Target> {
  protected TargetContractTest() {}
}
