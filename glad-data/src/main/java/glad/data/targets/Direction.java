package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Bars;
import glad.api.target.ClassTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Class 1 if a later close is higher, and 0 if it is lower. An unchanged close has no label: as a
 * class 0, it would let a model that spots thin trading pass for one that knows the direction.
 */
public final class Direction extends NamedProvider<Direction.Config>
    implements TargetProvider<Direction.Config> {
  /** Adjusted closes are often single-precision, so equal ones may differ by this share. */
  private static final double ROUNDING = 5e-7;

  public record Config(
      @Setting(
              value = "5",
              min = 1,
              max = Horizons.LONGEST,
              doc = "bars from the decision to the close that it is compared with")
          int horizon) {}

  public Direction() {
    super("direction", Config.class, "Whether the close is higher after the horizon");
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
      return Horizons.label(
          bars,
          horizon,
          bar -> {
            double change = close[bar + horizon] / close[bar] - 1;
            return Math.abs(change) < ROUNDING ? UNKNOWN : change > 0 ? 1 : 0;
          });
    }

    @Override
    public OptionalDouble plausibleAuc() {
      return OptionalDouble.of(0.6);
    }

    @Override
    public double plausibleCorrelation() {
      return 0.1;
    }
  }
}
