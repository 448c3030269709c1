package glad.eval.data;

import glad.api.InputException;
import glad.api.forecast.ForecastTask;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.target.ClassTarget;
import glad.api.target.PriceTarget;
import glad.api.target.Target;
import glad.eval.design.Design;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How bars become windows and outcomes. Backtests and deployed models share it, so both see the
 * same windows.
 *
 * @param classes empty for forecasts
 */
public record Framing(int window, int lookBack, Target target, List<String> classes) {

  public static Framing of(Design.Market market, List<Bars> stretches) {
    List<String> classes =
        market.target() instanceof ClassTarget target ? target.classes(stretches) : List.of();
    return new Framing(market.window(), market.lookBack(), market.target(), classes);
  }

  public int horizon() {
    return target.horizon();
  }

  /** What a forecaster is asked; only a forecast has it. */
  public ForecastTask task() {
    return new ForecastTask(window, horizon(), ((PriceTarget) target).outputs());
  }

  public Series series(Bars bars) {
    return new Series(bars, target instanceof ClassTarget t ? t.covariates(bars) : Map.of());
  }

  public MarketWindow window(Series series, int bar) {
    return series.window(bar, window, lookBack);
  }

  /** Every window, labelled or not, that ends from {@code from} up to {@code to} (exclusive). */
  public List<MarketWindow> windows(Series series, long from, long to) {
    Bars bars = series.bars();
    return IntStream.range(Math.max(lookBack - 1, bars.countBefore(from)), bars.countBefore(to))
        .mapToObj(bar -> window(series, bar))
        .toList();
  }

  /** The window that ends at the last of these bars. */
  public MarketWindow lastWindow(Bars bars) {
    return window(series(bars), bars.size() - 1);
  }

  /** Each bar's class; all 0 for a forecast. */
  int[] labels(Bars bars) {
    if (!(target instanceof ClassTarget classTarget)) {
      return new int[bars.size()];
    }
    int[] labels = classTarget.labels(bars, classes);
    if (labels.length != bars.size()
        || Arrays.stream(labels).anyMatch(l -> l < ClassTarget.UNKNOWN || l >= classes.size())) {
      throw new InputException("/target: it did not give one of its classes for each bar");
    }
    return labels;
  }
}
