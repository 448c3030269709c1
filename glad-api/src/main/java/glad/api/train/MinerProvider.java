package glad.api.train;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Miner}, configured by the record {@code C}. */
public interface MinerProvider<C extends Record> extends Provider<C, Miner> {
  @Override
  default Kind kind() {
    return Kind.MINER;
  }
}
