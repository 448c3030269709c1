package glad.api.series;

import java.util.Arrays;

/**
 * Statistics over the bars up to and including each bar. A result depends on its own span alone, to
 * the last bit, so a short tail of a series gives the same value as the whole series.
 */
public final class Trailing {
  private Trailing() {}

  /** The log return into each bar; NaN at the first. */
  public static double[] logReturns(double[] close) {
    double[] returns = new double[close.length];
    for (int bar = 0; bar < close.length; bar++) {
      returns[bar] = bar == 0 ? Double.NaN : Math.log(close[bar] / close[bar - 1]);
    }
    return returns;
  }

  /** The root mean square of the last {@code span} values; NaN if one is missing. */
  public static double[] rootMeanSquare(double[] values, int span) {
    double[] result = new double[values.length];
    Arrays.fill(result, Double.NaN);
    for (int end = span - 1; end < values.length; end++) {
      double sum = 0;
      for (int i = end - span + 1; i <= end; i++) {
        sum += values[i] * values[i];
      }
      result[end] = Math.sqrt(sum / span);
    }
    return result;
  }

  /**
   * The median of the last {@code span} values, NaNs left out; NaN where fewer than {@code needed}
   * (at least 1) remain.
   */
  public static double[] median(double[] values, int span, int needed) {
    double[] result = new double[values.length];
    double[] sorted = new double[span];
    int count = 0;
    for (int end = 0; end < values.length; end++) {
      double leaving = end < span ? Double.NaN : values[end - span];
      // Adding 0 turns -0 into 0, which the search cannot tell apart.
      double entering = values[end] + 0.0;
      // Only the values between the two move. One that is missing counts as the last.
      int from = Double.isNaN(leaving) ? count : countBelow(sorted, count, leaving);
      int to = Double.isNaN(entering) ? count : countBelow(sorted, count, entering);
      if (to > from) {
        System.arraycopy(sorted, from + 1, sorted, from, --to - from);
      } else {
        System.arraycopy(sorted, to, sorted, to + 1, from - to);
      }
      sorted[to] = entering;
      count += (Double.isNaN(leaving) ? 1 : 0) - (Double.isNaN(entering) ? 1 : 0);
      result[end] = count < needed ? Double.NaN : (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
    }
    return result;
  }

  /** A binary search that steps by a difference's sign bit, since its branches are coin tosses. */
  private static int countBelow(double[] sorted, int count, double value) {
    if (Double.isInfinite(value)) {
      return value < 0 ? 0 : countBelow(sorted, count, Double.MAX_VALUE);
    }
    int below = 0;
    for (int left = count; left > 0; left >>= 1) {
      int half = (left + 1) >> 1;
      long isBelow = Double.doubleToRawLongBits(sorted[below + half - 1] - value) >> 63;
      below += half & (int) isBelow;
    }
    return below;
  }
}
