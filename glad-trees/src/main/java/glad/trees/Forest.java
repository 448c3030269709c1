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
    int splits = (1 << depth) - 1;
    // Level by level, since each step of one tree must wait for the step before.
    int[] nodes = new int[size()];
    for (int level = 0; level < depth; level++) {
      for (int tree = 0; tree < nodes.length; tree++) {
        nodes[tree] = 2 * nodes[tree] + 2 - below(row, tree * splits + nodes[tree]);
      }
    }
    float[] margins = start.clone();
    for (int output = 0; output < margins.length; output++) {
      float margin = margins[output];
      for (int tree = output; tree < nodes.length; tree += margins.length) {
        margin += leaves[(tree << depth) + nodes[tree] - splits];
      }
      margins[output] = margin;
    }
    return margins;
  }

  /** 1 or 0, from a sign bit, since a branch could not be predicted. Adding 0 turns -0 into +0. */
  private int below(float[] row, int split) {
    return Float.floatToRawIntBits(row[features[split]] - thresholds[split] + 0f) >>> 31;
  }
}
