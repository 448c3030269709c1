package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.series.Trailing;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.Arrays;

/** The log of the coming bars' mean range, in the window's units. */
public final class MeanRange extends NamedProvider<MeanRange.Config>
    implements TargetProvider<MeanRange.Config> {

  public record Config(
      @Setting(
              value = "5",
              min = 1,
              max = Horizons.LONGEST,
              doc = "how many coming bars the mean covers")
          int horizon) {}

  public MeanRange() {
    super("range", Config.class, "The mean range from low to high over the horizon");
  }

  @Override
  public Target create(Config config) {
    return new Activity(config.horizon(), "How wide are the ranges of", MeanRange::values);
  }

  private static double[] values(Bars bars, int horizon) {

    double[] unit = Series.units(Trailing.logReturns(bars.close()));
    double[] ranges = new double[bars.size()];
    Arrays.setAll(ranges, bar -> Math.log(bars.high()[bar] / bars.low()[bar]));
    return Horizons.measure(
        bars,
        horizon,
        bar -> {
          double sum = 0;
          for (int next = bar + 1; next <= bar + horizon; next++) {
            sum += ranges[next];
          }
          return Series.logSize(sum / horizon, unit[bar]);
        });
  }
}
