package glad.api.target;

import glad.api.series.MarketWindow;

/**
 * A numeric target whose value is the natural log of a volatility, on a scale that each window
 * sets. Twice the error of a forecast is then the log ratio of two variances, which QLIKE scores.
 */
public interface VolatilityTarget extends NumericTarget {
  /**
   * The root mean square log return per bar, at least 0, that a value or a forecast stands for at
   * this window. It rises with the value, so it also converts the ends of an interval.
   */
  double perBar(double value, MarketWindow window);
}
