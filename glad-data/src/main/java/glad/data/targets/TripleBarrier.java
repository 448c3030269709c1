package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Bars;
import glad.api.series.Trailing;
import glad.api.target.ClassTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * Which barrier the price touches first: the lower, the upper or neither.
 *
 * <p>A bar does not say whether its high or its low came first. If it touches both barriers, an
 * open at or beyond one decides; otherwise the side of the entry price on which it closes does.
 */
public final class TripleBarrier extends NamedProvider<TripleBarrier.Config>
    implements TargetProvider<TripleBarrier.Config> {
  private static final int DOWN = 0;
  private static final int NEITHER = 1;
  private static final int UP = 2;

  public record Config(
      @Setting(value = "5", min = 1, max = Horizons.LONGEST, doc = "bars until the time barrier")
          int horizon,
      @Setting(
              value = "1",
              min = 0.01,
              max = 100,
              doc = "distance to each barrier, in trailing volatilities over the horizon")
          double width,
      @Setting(
              value = "20",
              min = 2,
              max = Horizons.LONGEST,
              doc = "log returns in the trailing volatility")
          int span) {}

  public TripleBarrier() {
    super(
        "triple-barrier",
        Config.class,
        "Which volatility-scaled barrier the price touches first: down, neither or up");
  }

  @Override
  public Target create(Config config) {
    return new Labeller(config.horizon(), config.width(), config.span());
  }

  private record Labeller(int horizon, double width, int span) implements ClassTarget {
    @Override
    public int lookBack() {
      return span + 1;
    }

    @Override
    public String question() {
      return "Which barrier, if any, is touched first within " + Horizons.inWords(horizon) + "?";
    }

    @Override
    public List<String> classes(List<Bars> data) {
      return List.of("down", "neither", "up");
    }

    @Override
    public int[] labels(Bars bars, List<String> classes) {
      double[] barrier = barrier(bars);
      // An early touch near the end stays unlabelled too, or the last rows would all be touches.
      return Horizons.label(
          bars, horizon, bar -> barrier[bar] > 0 ? firstTouch(bars, bar, barrier[bar]) : UNKNOWN);
    }

    @Override
    public Map<String, double[]> covariates(Bars bars) {
      return Map.of("barrier", barrier(bars));
    }

    @Override
    public OptionalDouble plausibleAuc() {
      return OptionalDouble.of(0.8);
    }

    @Override
    public double plausibleCorrelation() {
      return 0.12;
    }

    /** The log distance from each close to its barriers. */
    private double[] barrier(Bars bars) {
      double scale = width * Math.sqrt(horizon);
      return Arrays.stream(Trailing.rootMeanSquare(Trailing.logReturns(bars.close()), span))
          .map(volatility -> scale * volatility)
          .toArray();
    }

    private int firstTouch(Bars bars, int decision, double barrier) {
      double entry = bars.close()[decision];
      double upper = entry * StrictMath.exp(barrier);
      double lower = entry * StrictMath.exp(-barrier);
      for (int bar = decision + 1; bar <= decision + horizon; bar++) {
        boolean up = bars.high()[bar] >= upper;
        boolean down = bars.low()[bar] <= lower;
        if (up && down) {
          double open = bars.open()[bar];
          double decisive = open >= upper || open <= lower ? open : bars.close()[bar];
          return NEITHER + (int) Math.signum(decisive - entry);
        }
        if (up || down) {
          return up ? UP : DOWN;
        }
      }
      return NEITHER;
    }
  }
}
