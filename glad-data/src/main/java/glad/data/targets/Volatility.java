package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.series.Trailing;
import glad.api.target.ClassTarget;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Class 1 if the coming returns are larger than such returns have usually been. */
public final class Volatility extends NamedProvider<Volatility.Config>
    implements TargetProvider<Volatility.Config> {
  public record Config(
      @Setting(
              value = "5",
              min = 1,
              max = Horizons.LONGEST,
              doc = "how many coming log returns the root mean square covers")
          int horizon) {}

  public Volatility() {
    super(
        "volatility",
        Config.class,
        "Whether volatility over the horizon exceeds its trailing 252-bar median");
  }

  @Override
  public Target create(Config config) {
    return new Labeller(config.horizon());
  }

  private record Labeller(int horizon) implements ClassTarget {
    @Override
    public int lookBack() {
      // The oldest value in the median covers `horizon` returns, so `horizon` earlier closes.
      return Series.MEDIAN_SPAN + horizon;
    }

    @Override
    public String question() {
      return "Is volatility over the next "
          + Horizons.inWords(horizon)
          + " above its trailing median?";
    }

    @Override
    public int[] labels(Bars bars, List<String> classes) {
      double[] realised = realised(bars);
      double[] threshold = threshold(realised);
      return Horizons.label(
          bars,
          horizon,
          bar -> {
            if (Double.isNaN(threshold[bar])) {
              return UNKNOWN;
            }
            return realised[bar + horizon] > threshold[bar] ? 1 : 0;
          });
    }

    @Override
    public Map<String, double[]> covariates(Bars bars) {
      return Map.of("threshold", threshold(realised(bars)));
    }

    @Override
    public OptionalDouble plausibleAuc() {
      return OptionalDouble.of(0.92);
    }

    @Override
    public double plausibleCorrelation() {
      return 0.3;
    }

    private double[] realised(Bars bars) {
      return Trailing.rootMeanSquare(Trailing.logReturns(bars.close()), horizon);
    }

    private static double[] threshold(double[] realised) {
      return Trailing.median(realised, Series.MEDIAN_SPAN, Series.MEDIAN_SPAN);
    }
  }
}
