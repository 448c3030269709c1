package glad.testkit;

import glad.api.train.Miner;

/** Holds a {@link Miner} to its promises. */
public abstract class MinerContractTest extends ContractTest<Miner> {
  protected MinerContractTest() {}
}
