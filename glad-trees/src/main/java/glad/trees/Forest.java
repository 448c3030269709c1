package glad.trees;

import glad.api.state.State;
import java.util.List;
import java.util.stream.IntStream;

/**
 * {@link Tree}s of one depth, laid end to end. The outputs take turns: tree {@code t} adds to
 * output {@code t % start.length}.
 *
 * @param start each output's margin before the first tree
 */
record Forest(int depth, float[] start, int[] features, float[] thresholds, float[] leaves) {
  /** Trees that are descended together, since each step of one must wait for the step before. */
  private static final int ABREAST = 4;

  static Forest of(int depth, float[] start, List<Tree> trees) {
    int width = 1 << depth;
    int[] features = new int[trees.size() * (width - 1)];
    float[] thresholds = new float[features.length];
    float[] leaves = new float[trees.size() * width];
    for (int t = 0; t < trees.size(); t++) {
      System.arraycopy(trees.get(t).features(), 0, features, t * (width - 1), width - 1);
      System.arraycopy(trees.get(t).thresholds(), 0, thresholds, t * (width - 1), width - 1);
      System.arraycopy(trees.get(t).leaves(), 0, leaves, t * width, width);
    }
    return new Forest(depth, start, features, thresholds, leaves);
  }

  static Forest restore(State state) {
    return new Forest(
        state.integer("depth"),
        state.floats("start"),
        state.ints("features"),
        state.floats("thresholds"),
        state.floats("leaves"));
  }

  State state() {
    return State.builder()
        .put("depth", depth)
        .put("start", start)
        .put("features", features)
        .put("thresholds", thresholds)
        .put("leaves", leaves)
        .build();
  }

  int size() {
    return leaves.length >> depth;
  }

  /** Whether any tree tells rows apart. */
  boolean splits() {
    return IntStream.range(0, leaves.length)
        .anyMatch(i -> leaves[i] != leaves[(i >> depth) << depth]);
  }

  /** One margin per output, summed in float32 and in order, as XGBoost does. */
  float[] margins(float[] row) {
    float[] margins = start.clone();
    float[] reached = new float[ABREAST];
    int output = 0;
    for (int first = 0; first < size(); first += ABREAST) {
      descend(row, first, reached);
      for (int i = 0; i < Math.min(ABREAST, size() - first); i++) {
        margins[output] += reached[i];
        output = output + 1 == margins.length ? 0 : output + 1;
      }
    }
    return margins;
  }

  /** The leaves that a row reaches in four trees; missing ones repeat the last. */
  private void descend(float[] row, int first, float[] reached) {
    int splits = (1 << depth) - 1;
    int second = Math.min(first + 1, size() - 1);
    int third = Math.min(first + 2, size() - 1);
    int fourth = Math.min(first + 3, size() - 1);
    int a = 0;
    int b = 0;
    int c = 0;
    int d = 0;
    for (int level = 0; level < depth; level++) {
      a = 2 * a + 2 - below(row, first * splits + a);
      b = 2 * b + 2 - below(row, second * splits + b);
      c = 2 * c + 2 - below(row, third * splits + c);
      d = 2 * d + 2 - below(row, fourth * splits + d);
    }
    reached[0] = leaves[(first << depth) + a - splits];
    reached[1] = leaves[(second << depth) + b - splits];
    reached[2] = leaves[(third << depth) + c - splits];
    reached[3] = leaves[(fourth << depth) + d - splits];
  }

  /** 1 or 0, from a sign bit, since a branch could not be predicted. Adding 0 turns -0 into +0. */
  private int below(float[] row, int split) {
    return Float.floatToRawIntBits(row[features[split]] - thresholds[split] + 0f) >>> 31;
  }
}
