package glad.encoders.shapelet;

import static glad.tensor.kernel.Kernels.LANES;

import glad.api.state.State;
import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import glad.encoders.shapelet.Shapelets.Position;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.SeriesKernels;
import glad.tensor.kernel.SeriesKernels.Metric;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Shapelets that are applied together, in the order that shares the most work. */
final class ShapeletBank {
  private final SeriesKernels kernels = Kernels.active().series();
  private final List<Shapelet> shapelets;
  private final ChannelScale scale;
  private final int[] order;
  private final int longestSpan;

  ShapeletBank(List<Shapelet> shapelets, ChannelScale scale) {
    this.shapelets = List.copyOf(shapelets);
    this.scale = scale;
    order = byFootprint(shapelets);
    longestSpan = shapelets.stream().mapToInt(Shapelet::span).max().orElse(1);
  }

  /** The shapelets' indices, those with one footprint together. */
  static int[] byFootprint(List<Shapelet> shapelets) {
    return IntStream.range(0, shapelets.size())
        .boxed()
        .sorted(Comparator.comparing(shapelets::get, Shapelet.BY_FOOTPRINT))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  static ShapeletBank restore(State state) {
    return new ShapeletBank(
        Shapelet.restore(state.child("shapelets")), ChannelScale.restore(state.child("scale")));
  }

  State state() {
    return State.builder()
        .put("shapelets", Shapelet.state(shapelets))
        .put("scale", scale.state())
        .build();
  }

  List<Shapelet> shapelets() {
    return shapelets;
  }

  int size() {
    return shapelets.size();
  }

  int channels() {
    return scale.channels();
  }

  Profiles prepare(Block block) {
    return new Profiles(block, scale, longestSpan);
  }

  /** Writes mean squared distances, {@code [shapelets, positions, LANES]}. */
  void writeDistances(Profiles profiles, List<Position> positions, float[] features) {
    float[] summary = new float[ShapeletGroup.FEATURES * LANES];
    for (int s : order) {
      Shapelet shapelet = shapelets.get(s);
      float[] profile = profiles.slide(shapelet, Metric.SQUARED);
      int count = profiles.count(shapelet);
      float perTap = 1f / shapelet.length();
      for (int p = 0; p < positions.size(); p++) {
        if (positions.get(p) == Position.MINIMUM) {
          kernels.summarise(profile, count, 0, summary, 0);
        } else {
          System.arraycopy(profile, count - LANES, summary, 0, LANES);
        }
        int at = (s * positions.size() + p) * LANES;
        for (int lane = 0; lane < LANES; lane++) {
          features[at + lane] = summary[lane] * perTap;
        }
      }
    }
  }
}
