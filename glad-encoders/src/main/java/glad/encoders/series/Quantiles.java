package glad.encoders.series;

import java.util.Arrays;

/** Percentiles of distances and of convolution outputs. */
public final class Quantiles {
  private Quantiles() {}

  /** A percentile from 0 to 1 of values in rising order, interpolated linearly. */
  public static float of(float[] sorted, double share) {
    double at = share * (sorted.length - 1);
    int below = (int) at;
    int above = Math.min(below + 1, sorted.length - 1);
    return (float) (sorted[below] + (at - below) * (sorted[above] - sorted[below]));
  }

  /** A sorted copy of the first {@code count} values. */
  public static float[] sorted(float[] values, int count) {
    float[] sorted = Arrays.copyOf(values, count);
    Arrays.sort(sorted);
    return sorted;
  }
}
