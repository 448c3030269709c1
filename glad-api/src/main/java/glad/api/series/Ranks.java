package glad.api.series;

import java.util.Arrays;

/** Ranks within a group of values, such as the symbols of one date. */
public final class Ranks {
  /** A bucket with more values than this is too many for an insertion sort. */
  private static final int CROWDED = 24;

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
    int steps = 2 * values.length;
    int[] next = new int[steps + 2];
    int[] bucket = buckets(values, steps);
    for (int each : bucket) {
      next[each + 1]++;
    }
    for (int i = 1; i < next.length; i++) {
      next[i] += next[i - 1];
    }
    int count = next[steps];
    long[] keys = new long[values.length];
    for (int i = 0; i < values.length; i++) {
      long size = Double.doubleToRawLongBits(Math.abs(values[i])) & ~index;
      keys[next[bucket[i]]++] = (values[i] < 0 ? -size : size) | i;
    }
    for (int i = 0, from = 0; from < count; from = next[i++]) {
      if (next[i] - from > CROWDED) {
        Arrays.sort(keys, from, next[i]);
      }
    }
    insertionSort(keys, count, index);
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

  /** Ties stay as they lie, so no key leaves its bucket. */
  private static void insertionSort(long[] keys, int count, long index) {
    for (int i = 1; i < count; i++) {
      long key = keys[i];
      int at = i;
      for (; at > 0 && keys[at - 1] > (key | index); at--) {
        keys[at] = keys[at - 1];
      }
      keys[at] = key;
    }
  }

  /**
   * Each value's place among so many equal steps from the least to the largest; NaN comes after
   * them. Sorting those few at a time is several times faster than sorting all.
   */
  private static int[] buckets(double[] values, int steps) {
    double least = Double.MAX_VALUE;
    double largest = -Double.MAX_VALUE;
    for (double value : values) {
      least = value < least ? value : least;
      largest = value > largest ? value : largest;
    }
    double perStep = steps / (largest - least);
    int[] buckets = new int[values.length];
    for (int i = 0; i < values.length; i++) {
      buckets[i] =
          Double.isNaN(values[i])
              ? steps
              : Math.min(steps - 1, (int) ((values[i] - least) * perStep));
    }
    return buckets;
  }
}
