package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.series.Trailing;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import java.util.Arrays;

/** The coming bars' mean log volume, less its trailing median. Unknown volumes are left out. */
public final class TradedVolume extends NamedProvider<TradedVolume.Config>
    implements TargetProvider<TradedVolume.Config> {
  /** Keeps a change of units in the file from outweighing all other errors. */
  private static final double LARGEST = 4;

  public record Config(
      @Setting(
              value = "5",
              min = 1,
              max = Horizons.LONGEST,
              doc = "how many coming bars the mean covers")
          int horizon) {}

  public TradedVolume() {
    super("volume", Config.class, "The traded volume over the horizon, against its usual level");
  }

  @Override
  public Target create(Config config) {
    return new Activity(
        config.horizon(), "How much more than usual is traded over", TradedVolume::values);
  }

  private static double[] values(Bars bars, int horizon) {

    double[] logs = Arrays.stream(bars.volume()).map(Math::log).toArray();
    double[] usual = Trailing.median(logs, Series.MEDIAN_SPAN, 1);
    return Horizons.measure(
        bars,
        horizon,
        bar -> {
          double sum = 0;
          int known = 0;
          for (int next = bar + 1; next <= bar + horizon; next++) {
            if (Double.isFinite(logs[next])) {
              sum += logs[next];
              known++;
            }
          }
          return Math.max(-LARGEST, Math.min(LARGEST, sum / known - usual[bar]));
        });
  }
}
