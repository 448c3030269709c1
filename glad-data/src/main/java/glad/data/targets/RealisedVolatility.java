package glad.data.targets;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.series.Trailing;
import glad.api.target.Target;
import glad.api.target.TargetProvider;
import glad.api.target.VolatilityTarget;
import java.util.OptionalDouble;

/** The log of the coming root mean square return, in the window's units. */
public final class RealisedVolatility extends NamedProvider<RealisedVolatility.Config>
    implements TargetProvider<RealisedVolatility.Config> {
  public record Config(
      @Setting(
              value = "5",
              min = 1,
              max = Horizons.LONGEST,
              doc = "how many coming log returns the root mean square covers")
          int horizon) {}

  public RealisedVolatility() {
    super("realised-volatility", Config.class, "The volatility over the horizon, as a number");
  }

  @Override
  public Target create(Config config) {
    return new Measurer(config.horizon());
  }

  private record Measurer(int horizon) implements VolatilityTarget {
    @Override
    public int lookBack() {
      return Series.SCALING_LOOK_BACK;
    }

    @Override
    public String question() {
      return "How volatile is the price over the next " + Horizons.inWords(horizon) + "?";
    }

    @Override
    public double[] values(Bars bars) {
      double[] returns = Trailing.logReturns(bars.close());
      double[] realised = Trailing.rootMeanSquare(returns, horizon);
      double[] unit = Series.units(returns);
      return Horizons.measure(
          bars, horizon, bar -> Series.logSize(realised[bar + horizon], unit[bar]));
    }

    @Override
    public double perBar(double value, MarketWindow window) {
      return Series.size(value, window.unit());
    }

    @Override
    public OptionalDouble plausibleR2() {
      return OptionalDouble.of(0.85);
    }
  }
}
