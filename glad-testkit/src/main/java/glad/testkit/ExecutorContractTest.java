package glad.testkit;

import glad.api.execute.Executor;

/** Holds an {@link Executor} to its promises. */
public abstract class ExecutorContractTest extends ContractTest<Executor> {
  protected ExecutorContractTest() {}
}
