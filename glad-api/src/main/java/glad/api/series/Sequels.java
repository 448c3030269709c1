package glad.api.series;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;

/**
 * What followed each training window, as far as the training windows themselves show it. Nothing is
 * read past a symbol's last training window, so whatever is learned from later bars is purged by
 * its own horizon: a row that is too late has no sequel.
 *
 * <p>Experimental: it may change in a later release.
 */
public final class Sequels {
  private final List<Window> windows;
  private final IdentityHashMap<Series, Integer> lastBars = new IdentityHashMap<>();

  /** Takes market windows. */
  public Sequels(TrainingSet training) {
    windows = training.windows();
    for (int row = 0; row < windows.size(); row++) {
      lastBars.merge(at(row).series(), at(row).end(), Math::max);
    }
  }

  /** Whether the training windows show so many bars after this row's. */
  public boolean has(int row, int bars) {
    return bars <= lastBars.getOrDefault(at(row).series(), 0) - at(row).end();
  }

  /** The row's window so many bars later, without peers. It must {@linkplain #has have} one. */
  public MarketWindow window(int row, int bars) {
    if (bars < 0 || !has(row, bars)) {
      throw new IllegalArgumentException(
          "the training windows do not show " + bars + " bars after row " + row);
    }
    return at(row).later(bars);
  }

  /**
   * Each row's outcome under another target; NaN where its horizon is not shown.
   *
   * @param target gives a number for each bar of a copy that ends with the last training window
   */
  public double[] outcomes(int horizon, Function<Bars, double[]> target) {
    IdentityHashMap<Series, double[]> bySeries = new IdentityHashMap<>();
    lastBars.forEach(
        (series, last) -> bySeries.put(series, target.apply(series.bars.slice(0, last + 1))));
    double[] outcomes = new double[windows.size()];
    Arrays.setAll(
        outcomes,
        row -> {
          double[] own = bySeries.get(at(row).series());
          int end = at(row).end();
          return own != null && end + horizon < own.length ? own[end] : Double.NaN;
        });
    return outcomes;
  }

  private MarketWindow at(int row) {
    return (MarketWindow) windows.get(row);
  }
}
