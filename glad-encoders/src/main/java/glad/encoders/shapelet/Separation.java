package glad.encoders.shapelet;

import glad.tensor.kernel.Elementary;
import java.util.Arrays;

/** How well distances, one per row and none negative, tell the rows' classes apart. */
final class Separation {
  private static final int[] PERCENTILES = {2, 4, 8, 16, 30, 50, 70, 90};

  /** The top bits of a float are its logarithm: these make 32 bins of each doubling. */
  private static final int BIN_SHIFT = 18;

  /** The bins cover distances from 2^-24 to 2^8; others fall into the first and the last. */
  private static final int FIRST_BIN = Float.floatToRawIntBits(0x1p-24f) >> BIN_SHIFT;

  private static final int BINS = 1024;
  private static final double LN_2 = 0.6931471805599453;

  /** A gain below this is rounding. */
  private static final double NO_GAIN = 1e-8;

  private final int[] labels;
  private final int[] sizes;

  /** {@code n log₂ n} for each count of rows. */
  private final double[] information;

  Separation(int[] labels, int classCount) {
    this.labels = labels;
    sizes = new int[classCount];
    for (int label : labels) {
      sizes[label]++;
    }
    information = new double[labels.length + 1];
    Arrays.setAll(information, n -> n == 0 ? 0 : n * Elementary.log(n) / LN_2);
  }

  /** The information gain, in bits, of the best split of one class from the rest. */
  double bestGain(float[] distances, int label) {
    int[] keys = new int[labels.length];
    for (int row = 0; row < keys.length; row++) {
      // The free sign bit makes room for the class; flipping the top bit keeps the order.
      int bits = Float.floatToRawIntBits(distances[row]);
      keys[row] = ((bits << 1) | (labels[row] == label ? 1 : 0)) ^ Integer.MIN_VALUE;
    }
    Arrays.sort(keys);
    double best = 0;
    int members = 0;
    for (int near = 1; near < keys.length; near++) {
      members += keys[near - 1] & 1;
      if (keys[near - 1] >> 1 != keys[near] >> 1) {
        best = Math.max(best, gain(near, members, label));
      }
    }
    return best;
  }

  /**
   * The best gain among splits at a few percentiles, found from a histogram. On noisy rows, fewer
   * splits leave less to luck.
   */
  double gainAtPercentiles(float[] distances, int label) {
    int[] counts = new int[BINS * sizes.length];
    for (int row = 0; row < labels.length; row++) {
      int bin = (Float.floatToRawIntBits(distances[row]) >> BIN_SHIFT) - FIRST_BIN;
      counts[labels[row] * BINS + Math.max(0, Math.min(BINS - 1, bin))]++;
    }
    double best = 0;
    int near = 0;
    int members = 0;
    int bin = 0;
    for (int percentile : PERCENTILES) {
      for (; near * 100L < (long) percentile * labels.length; bin++) {
        for (int k = 0; k < sizes.length; k++) {
          near += counts[k * BINS + bin];
        }
        members += counts[label * BINS + bin];
      }
      best = Math.max(best, gain(near, members, label));
    }
    return best;
  }

  /** The variance between the classes' mean distances over that within the classes. */
  double fStatistic(float[] distances) {
    double[] means = new double[sizes.length];
    for (int row = 0; row < labels.length; row++) {
      means[labels[row]] += distances[row];
    }
    double mean = Arrays.stream(means).sum() / labels.length;
    Arrays.setAll(means, k -> means[k] / Math.max(1, sizes[k]));
    double between = 0;
    double within = 0;
    for (int row = 0; row < labels.length; row++) {
      double own = means[labels[row]];
      between += (own - mean) * (own - mean);
      within += (distances[row] - own) * (distances[row] - own);
    }
    long classes = Arrays.stream(sizes).filter(size -> size > 0).count();
    if (classes < 2 || between <= 1e-12 * mean * mean * labels.length) {
      return 0;
    }
    // Classes with no spread of their own separate perfectly; the floor keeps that finite.
    return between
        / (double) (classes - 1)
        / (Math.max(within, 1e-12 * between) / (double) Math.max(1, labels.length - classes));
  }

  private double gain(int near, int nearMembers, int label) {
    int rows = labels.length;
    double gain =
        (entropy(rows, sizes[label])
                - entropy(near, nearMembers)
                - entropy(rows - near, sizes[label] - nearMembers))
            / rows;
    return gain > NO_GAIN ? gain : 0;
  }

  /** The bits that it takes to say which of these rows are members. */
  private double entropy(int rows, int members) {
    return information[rows] - information[members] - information[rows - members];
  }
}
