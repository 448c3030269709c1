package glad.data.targets;

import glad.api.Setting;
import glad.api.series.Bars;
import glad.api.target.ClassTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.List;
import java.util.OptionalDouble;

/** Class 1 if a later close is higher. An unchanged close is class 0. */
public final class Direction implements TargetProvider<Direction.Config> {
  public record Config(
      @Setting(
              value = "5",
              min = 1,
              max = Horizons.LONGEST,
              doc = "bars from the decision to the close that it is compared with")
          int horizon) {}

  @Override
  public String name() {
    return "direction";
  }

  @Override
  public String description() {
    return "Whether the close is higher after the horizon";
  }

  @Override
  public Class<Config> configType() {
    return Config.class;
  }

  @Override
  public Target create(Config config) {
    return new Labeller(config.horizon());
  }

  private record Labeller(int horizon) implements ClassTarget {
    @Override
    public String question() {
      return "Is the close higher " + Horizons.inWords(horizon) + " later?";
    }

    @Override
    public int[] labels(Bars bars, List<String> classes) {
      double[] close = bars.close();
      return Horizons.label(bars, horizon, bar -> close[bar + horizon] > close[bar] ? 1 : 0);
    }

    @Override
    public OptionalDouble plausibleAuc() {
      return OptionalDouble.of(0.6);
    }
  }
}
