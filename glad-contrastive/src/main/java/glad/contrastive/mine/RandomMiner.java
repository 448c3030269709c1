package glad.contrastive.mine;

import glad.api.NamedProvider;
import glad.api.train.Miner;
import glad.api.train.MinerProvider;

/** Draws each negative uniformly. */
public final class RandomMiner extends NamedProvider<RandomMiner.Config>
    implements MinerProvider<RandomMiner.Config> {
  private static final String NAME = "random";

  /** It has no settings. */
  public record Config() {}

  public RandomMiner() {
    super(NAME, Config.class, "Any training window that does not overlap the anchor.");
  }

  @Override
  public Miner create(Config config) {
    return Miner.random();
  }
}
