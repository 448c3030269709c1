package glad.encoders.shapelet;

import static glad.tensor.kernel.Kernels.LANES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Dilated shapelets that read the same stretches of a window, and so slide along it together.
 *
 * @param example one of them
 * @param taps {@code [channels][shapelets, length]}
 * @param places where each one's features start among a block's
 */
record ShapeletGroup(Shapelet example, float[][] taps, float[] thresholds, int[] places) {
  /** Each shapelet's least Manhattan distance, its position, and the positions that are near. */
  static final int FEATURES = 3;

  /** The running summaries of this many stay in the first-level cache. */
  private static final int MOST = 64;

  static List<ShapeletGroup> of(List<Shapelet> shapelets, float[] thresholds) {
    int[] order = ShapeletBank.byFootprint(shapelets);
    List<ShapeletGroup> groups = new ArrayList<>();
    int from = 0;
    for (int to = 1; to <= order.length; to++) {
      if (to == order.length
          || to - from == MOST
          || Shapelet.BY_FOOTPRINT.compare(shapelets.get(order[from]), shapelets.get(order[to]))
              != 0) {
        groups.add(of(shapelets, thresholds, Arrays.copyOfRange(order, from, to)));
        from = to;
      }
    }
    return List.copyOf(groups);
  }

  private static ShapeletGroup of(List<Shapelet> shapelets, float[] thresholds, int[] members) {
    Shapelet example = shapelets.get(members[0]);
    int length = example.length();
    float[][] taps = new float[example.taps().length][members.length * length];
    float[] own = new float[members.length];
    for (int i = 0; i < members.length; i++) {
      own[i] = thresholds[members[i]];
      for (int c = 0; c < taps.length; c++) {
        System.arraycopy(shapelets.get(members[i]).taps()[c], 0, taps[c], i * length, length);
      }
    }
    return new ShapeletGroup(
        example, taps, own, Arrays.stream(members).map(s -> s * FEATURES * LANES).toArray());
  }
}
