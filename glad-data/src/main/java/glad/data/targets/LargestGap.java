package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.series.Trailing;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.Arrays;

/** The log of the coming bars' largest gap from a close to the next open, in the window's units. */
public final class LargestGap extends NamedProvider<LargestGap.Config>
    implements TargetProvider<LargestGap.Config> {

  public record Config(
      @Setting(
              value = "5",
              min = 1,
              max = Horizons.LONGEST,
              doc = "how many coming bars are searched")
          int horizon) {}

  public LargestGap() {
    super(
        "largest-gap",
        Config.class,
        "The largest gap from a close to the next open over the horizon");
  }

  @Override
  public Target create(Config config) {
    return new Activity(config.horizon(), "How large is the largest gap of", LargestGap::values);
  }

  private static double[] values(Bars bars, int horizon) {

    double[] unit = Series.units(Trailing.logReturns(bars.close()));
    double[] gaps = new double[bars.size()];
    Arrays.setAll(
        gaps, bar -> bar == 0 ? 0 : Math.abs(Math.log(bars.open()[bar] / bars.close()[bar - 1])));
    return Horizons.measure(
        bars,
        horizon,
        bar -> {
          double largest = 0;
          for (int next = bar + 1; next <= bar + horizon; next++) {
            largest = Math.max(largest, gaps[next]);
          }
          return Series.logSize(largest, unit[bar]);
        });
  }
}
