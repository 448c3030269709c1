package glad.api.series;

import java.util.Arrays;

/**
 * The highest or the lowest of any run of values, from those of whole blocks where it covers them.
 */
final class Extremes {
  private static final int BLOCK = 16;

  private final double[] values;
  private final int sign;
  private final double[] ofBlocks;

  /** Finds the highest for a sign of 1, and the lowest for -1. */
  Extremes(double[] values, int sign) {
    this.values = values;
    this.sign = sign;
    ofBlocks = new double[values.length / BLOCK];
    Arrays.setAll(
        ofBlocks,
        block -> among(values, block * BLOCK, (block + 1) * BLOCK, values[block * BLOCK]));
  }

  /** From one index to a later one (exclusive). */
  double of(int from, int to) {
    int first = (from + BLOCK - 1) / BLOCK;
    int end = to / BLOCK;
    if (first >= end) {
      return among(values, from, to, values[from]);
    }
    double ofWhole = among(ofBlocks, first, end, ofBlocks[first]);
    return among(values, end * BLOCK, to, among(values, from, first * BLOCK, ofWhole));
  }

  private double among(double[] some, int from, int to, double start) {
    double extreme = sign * start;
    for (int i = from; i < to; i++) {
      extreme = sign * some[i] > extreme ? sign * some[i] : extreme;
    }
    return sign * extreme;
  }
}
