package glad.testkit;

import glad.api.head.Head;

/** Holds a {@link Head} to its promises. */
public abstract class HeadContractTest extends ContractTest<Head> {
  protected HeadContractTest() {}
}
