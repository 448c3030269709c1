package glad.trees;

import glad.api.head.FittedHead;
import glad.api.head.Prediction;
import glad.api.state.Description;
import glad.api.state.State;
import java.util.List;
import java.util.Map;

/** A forest on embeddings of {@code width} features. */
record FittedTrees(int width, Forest forest, MarginReadout readout) implements FittedHead {

  static FittedTrees restore(State state) {
    return new FittedTrees(
        state.integer("width"),
        Forest.restore(state.child("forest")),
        MarginReadout.restore(state.child("readout")));
  }

  @Override
  public Prediction predict(float[] embedding) {
    if (embedding.length != width) {
      throw new IllegalArgumentException(
          "the head was fitted on " + width + " features, but got " + embedding.length);
    }
    float[] margins = forest.margins(embedding);
    double[] widened = new double[margins.length];
    for (int k = 0; k < widened.length; k++) {
      widened[k] = margins[k];
    }
    return readout.of(widened);
  }

  @Override
  public State state() {
    return State.builder()
        .put("width", width)
        .put("forest", forest.state())
        .put("readout", readout.state())
        .build();
  }

  @Override
  public Description describe() {
    return new Description(
        Map.of("trees", forest.size() + " of depth " + forest.depth()),
        List.of(),
        List.of(),
        forest.splits()
            ? List.of()
            : List.of(
                "boosted-trees found no split, so it predicts a constant. Give it more rows, or"
                    + " lower leafRows."));
  }
}
