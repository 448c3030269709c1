package glad.contrastive.mine;

import glad.api.train.Miner;
import glad.api.train.MinerProvider;

/** Draws each negative uniformly. */
public final class RandomMiner implements MinerProvider<RandomMiner.Config> {
  private static final String NAME = "random";

  /** It has no settings. */
  public record Config() {}

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String description() {
    return "Any training window that does not overlap the anchor.";
  }

  @Override
  public Class<Config> configType() {
    return Config.class;
  }

  @Override
  public Miner create(Config config) {
    return Miner.random();
  }
}
