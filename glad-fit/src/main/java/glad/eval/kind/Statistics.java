package glad.eval.kind;

import java.util.Arrays;

/** Means and spreads of scores. */
public final class Statistics {
  private Statistics() {}

  public static double mean(double[] values) {
    return Arrays.stream(values).average().orElse(Double.NaN);
  }

  /** The sample variance; exactly 0 for equal values or a single one. */
  public static double variance(double[] values) {
    double[] shifted = Arrays.stream(values).map(value -> value - values[0]).toArray();
    double mean = mean(shifted);
    double squares = Arrays.stream(shifted).map(value -> (value - mean) * (value - mean)).sum();
    return values.length < 2 ? 0 : squares / (values.length - 1);
  }

  /**
   * How many of so many sorted errors lie outside each end of an interval that covers this share.
   */
  public static int conformalRank(int errors, double level) {
    // A new error is one of n + 1, so the ends move out by one.
    return Math.max(0, (int) ((errors + 1) * (1 - level) / 2) - 1);
  }
}
