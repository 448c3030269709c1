package glad.eval.kind.numbers;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.eval.fit.Predictions;
import glad.eval.panel.Fold;
import java.util.Map;

/**
 * How many bars make a year, to annualise with. Each symbol counts its own bars: one that trades on
 * weekends says nothing about the others.
 *
 * @param usual that of the median symbol in training
 * @param tolerance the share by which a window's own calendar must differ to count instead
 */
public record BarsPerYear(double usual, double tolerance) {
  private static final double YEAR = 365.25 * TimeScale.DAY;

  /** Holidays move a year's count by less, and weekends by far more. */
  private static final double HOLIDAYS = 0.1;

  private static final String USUAL = "bars per year";
  private static final String TOLERANCE = "tolerance of calendars";

  /** From the bars before a fold's test period. */
  public static BarsPerYear of(Fold fold) {
    double[] rates =
        fold.market().series().stream()
            .map(Series::bars)
            .mapToDouble(
                bars -> {
                  int last = bars.countBefore(fold.span().testFrom()) - 1;
                  return last < fold.market().framing().lookBack() - 1
                      ? Double.NaN
                      : rate(bars, last);
                })
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    return new BarsPerYear(rates[(rates.length - 1) / 2], HOLIDAYS);
  }

  /** Of all of a stretch, for showing its outcomes. */
  public static double of(Bars bars) {
    return rate(bars, bars.size() - 1);
  }

  private static double rate(Bars bars, int last) {
    return last * YEAR / (bars.time()[last] - bars.time()[0]);
  }

  /** Those of the fit that made these predictions. */
  public static BarsPerYear of(Predictions predictions) {
    return new BarsPerYear(
        predictions.named(USUAL).applyAsDouble(0), predictions.named(TOLERANCE).applyAsDouble(0));
  }

  Map<String, Double> constants() {
    return Map.of(USUAL, usual, TOLERANCE, tolerance);
  }

  /** For a window that looks back a trading year. Intraday bars span too few weekends to tell. */
  public double at(MarketWindow window) {
    int steps = Series.MEDIAN_SPAN;
    double span = (double) window.time(0) - window.time(steps);
    double own = steps * YEAR / span;
    return span > YEAR / 2 && Math.abs(own / usual - 1) > tolerance ? own : usual;
  }
}
