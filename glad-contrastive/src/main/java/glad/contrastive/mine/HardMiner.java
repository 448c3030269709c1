package glad.contrastive.mine;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Window;
import glad.api.train.Miner;
import glad.api.train.MinerProvider;
import java.util.List;

/** Picks negatives that share the anchor's trend and volatility, but not its local shape. */
public final class HardMiner extends NamedProvider<HardMiner.Config>
    implements MinerProvider<HardMiner.Config> {
  private static final String NAME = "hard";

  /** The settings, which are the miner too. */
  public record Config(
      @Setting(
              value = "20",
              min = 1,
              max = 1000,
              doc = "Windows nearest in trend and volatility to choose among.")
          int neighbors,
      @Setting(
              value = "4096",
              min = 2,
              max = 65536,
              doc = "Most training windows searched, evenly spread.")
          int pool)
      implements Miner {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Mining prepare(List<Window> windows) {
      return new RegimeIndex(windows, pool, neighbors);
    }
  }

  public HardMiner() {
    super(
        NAME,
        Config.class,
        "A window with the anchor's trend and volatility but the least similar shape.");
  }

  @Override
  public Miner create(Config config) {
    return config;
  }
}
