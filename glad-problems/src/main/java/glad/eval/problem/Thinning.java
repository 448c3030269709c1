package glad.eval.problem;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Picks the points of a long curve that a chart needs. */
public final class Thinning {
  /** The points that all running sums of one kind may have together. */
  private static final int MOST_SUMMED = 200_000;

  private static final int FEWEST_POINTS = 100;

  /** What one curve of a chart can have and stay quick to zoom: forty years of daily bars. */
  public static final int MOST_POINTS = 10_000;

  private Thinning() {}

  /**
   * For one of so many running sums: every index or, if they are too many, evenly spaced ones with
   * both ends. Curves of one length keep the same ones, so each has a value wherever another has.
   */
  public static int[] evenly(int size, int curves) {
    int most = Math.max(FEWEST_POINTS, Math.min(MOST_POINTS, MOST_SUMMED / curves));
    return size <= most
        ? IntStream.range(0, size).toArray()
        : IntStream.range(0, most).map(i -> (int) ((size - 1L) * i / (most - 1))).toArray();
  }

  /**
   * Every index if there are at most {@code most}; else about that many {@link #extremes}, and
   * never fewer than the ends and each curve's lowest and highest point.
   */
  public static int[] within(int most, List<double[]> curves) {
    int size = curves.get(0).length;
    int[] kept = IntStream.range(0, size).toArray();
    // Curves share many extremes, so how many stretches fit is found by trying.
    for (int stretches = most / 2 + 1;
        kept.length > most && stretches > 0;
        stretches = 3 * stretches / 4) {
      kept = extremes(stretches, curves.toArray(double[][]::new));
    }
    return kept;
  }

  /**
   * Rising indices: both ends, and each curve's lowest and highest point in each of so many
   * stretches.
   */
  private static int[] extremes(int stretches, double[]... curves) {
    int size = curves[0].length;
    BitSet kept = new BitSet(size);
    kept.set(0);
    kept.set(size - 1);
    for (double[] curve : curves) {
      for (int stretch = 0; stretch < stretches; stretch++) {
        int low = (int) ((long) stretch * size / stretches);
        int high = low;
        for (int i = low; i < (stretch + 1L) * size / stretches; i++) {
          low = curve[i] < curve[low] ? i : low;
          high = curve[i] > curve[high] ? i : high;
        }
        kept.set(low);
        kept.set(high);
      }
    }
    return kept.stream().toArray();
  }
}
