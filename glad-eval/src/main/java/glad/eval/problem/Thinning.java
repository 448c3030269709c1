package glad.eval.problem;

import java.util.BitSet;

/** Picks the points of a long curve that a chart needs. */
public final class Thinning {
  private Thinning() {}

  /**
   * Rising indices: both ends, and each curve's lowest and highest point in each of so many
   * stretches.
   */
  public static int[] extremes(int stretches, double[]... curves) {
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
