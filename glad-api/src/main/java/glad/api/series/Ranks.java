package glad.api.series;

import java.util.Arrays;

/** Ranks within a group of values, such as the symbols of one date. */
public final class Ranks {
  private Ranks() {}

  /**
   * {@code (rank - 0.5) / count - 0.5} for each value, so from -0.5 to 0.5 with a mean of 0. Equal
   * values share their mean rank. NaN is not counted, and stays NaN.
   *
   * <p>Values that differ only in their last {@code log₂(values.length)} of 52 bits may tie.
   */
  public static double[] centred(double[] values) {
    // Each value's index takes the place of its last bits, so that one primitive sort does it.
    long index = Long.highestOneBit(values.length) * 2 - 1;
    long[] keys = new long[values.length];
    int count = 0;
    for (int i = 0; i < values.length; i++) {
      if (!Double.isNaN(values[i])) {
        long size = Double.doubleToRawLongBits(Math.abs(values[i])) & ~index;
        keys[count++] = (values[i] < 0 ? -size : size) | i;
      }
    }
    Arrays.sort(keys, 0, count);
    double[] ranks = new double[values.length];
    Arrays.fill(ranks, Double.NaN);
    for (int from = 0, to = 0; from < count; from = to) {
      while (to < count && (keys[to] & ~index) == (keys[from] & ~index)) {
        to++;
      }
      double rank = (from + to - count) / (2.0 * count);
      for (int i = from; i < to; i++) {
        ranks[(int) (keys[i] & index)] = rank;
      }
    }
    return ranks;
  }
}
