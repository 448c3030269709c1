package glad.eval.fit;

import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.forecast.Forecaster;
import glad.api.head.Head;
import glad.api.head.Prediction;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.data.Framing;
import glad.eval.data.Snapshots;
import glad.eval.design.Recipe;
import glad.runtime.Catalog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** A fitted arm: everything between a window and its answer. */
public sealed interface Pipeline permits Pipeline.Prior, Classifier, Projector {
  Answers predict(Batch batch);

  State state();

  Description describe();

  default List<Embedder> encoders() {
    return List.of();
  }

  /** The pipeline that {@link #state} was taken from. */
  static Pipeline restore(Recipe recipe, Framing framing, State state, Catalog catalog) {
    return switch (recipe.mode()) {
      case PRIOR -> new Prior(state.doubles("logits"));
      case FORECAST -> {
        JsonNode config = recipe.parts().get(0);
        Forecaster forecaster = catalog.build(Forecaster.class, config, "/arm");
        yield new Projector(
            config,
            framing.task(),
            ComponentFailure.guard(
                Kind.FORECASTER,
                config,
                () -> forecaster.restore(framing.task(), state.child("forecaster"))),
            Interval.restore(state.child("interval")));
      }
      case CONCAT, STACK -> restoreClassifier(recipe, framing.classes().size(), state, catalog);
    };
  }

  private static Classifier restoreClassifier(
      Recipe recipe, int classes, State state, Catalog catalog) {
    JsonNode headConfig = Objects.requireNonNull(recipe.head());
    Head head = catalog.build(Head.class, headConfig, "/head");
    List<Classifier.Branch> branches = new ArrayList<>();
    for (State branch : Snapshots.list(state.child("branches"), each -> each)) {
      List<Embedder> encoders = new ArrayList<>();
      for (State saved : Snapshots.list(branch.child("encoders"), each -> each)) {
        JsonNode config = recipe.branches().get(branches.size()).get(encoders.size());
        Encoder encoder = catalog.build(Encoder.class, config, "/arm");
        encoders.add(
            new Embedder(
                config,
                ComponentFailure.guard(Kind.ENCODER, config, () -> encoder.restore(saved))));
      }
      Predictor predictor =
          new Predictor(
              headConfig,
              ComponentFailure.guard(
                  Kind.HEAD, headConfig, () -> head.restore(branch.child("head"))),
              classes,
              true);
      branches.add(new Classifier.Branch(encoders, predictor));
    }
    return new Classifier(branches, state.doubles("weights"));
  }

  /** The no-skill classifier: the training rows' class frequencies, whatever the window. */
  record Prior(double[] logits) implements Pipeline {
    /** A class with no rows counts as half a row, so that no outcome is called impossible. */
    static Prior of(int[] classSizes) {
      double total = Arrays.stream(classSizes).sum();
      return new Prior(
          Arrays.stream(classSizes)
              .mapToDouble(size -> Math.log(Math.max(size, 0.5) / total))
              .toArray());
    }

    @Override
    public Answers predict(Batch batch) {
      Answers answers = Answers.ofClasses(batch.windows().size(), logits.length);
      Prediction prediction = Prediction.ofLogits(logits);
      for (int i = 0; i < answers.size(); i++) {
        answers.set(i, prediction);
      }
      return answers;
    }

    @Override
    public State state() {
      return State.builder().put("logits", logits).build();
    }

    @Override
    public Description describe() {
      return Description.EMPTY;
    }
  }
}
