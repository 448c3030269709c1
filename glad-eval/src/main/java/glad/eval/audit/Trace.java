package glad.eval.audit;

import glad.api.Kind;
import glad.api.encode.Embeddings;
import glad.api.series.Outcomes;
import glad.api.series.Window;
import glad.eval.design.Design;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.TrialConfig;
import glad.eval.fit.Tuned;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Fold;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Fingerprints of all that an arm computes, stage by stage, so that two runs can be compared and
 * the first stage that differs can be named.
 */
record Trace(List<Stage> stages) {

  /**
   * One component's outputs.
   *
   * @param perWindow whether there is one fingerprint per window, rather than per training row
   */
  record Stage(String component, String output, boolean perWindow, long[] fingerprints) {}

  /** A stage, and the first window at which it differs; -1 if the difference is in training. */
  record Difference(Stage stage, int window) {}

  /**
   * Starts the trace of a fitted arm over so many windows, from what all arms of its fold share.
   */
  static Trace blank(List<Stage> ofFold, Tuned.Winner winner, int windows) {
    List<Stage> stages = new ArrayList<>(ofFold);
    for (CheckedEncoder encoder : winner.pipeline().encoders()) {
      stages.add(new Stage(encoder.name(), "embedding", true, new long[windows]));
    }
    stages.add(new Stage(predictor(winner.config()), "prediction", true, new long[windows]));
    return new Trace(stages);
  }

  /** The stages that no arm has a part in. */
  static List<Stage> ofFold(Design design, Fold fold, List<Window> windows) {
    String target = design.layout().outcomeSource();
    return List.of(
        new Stage(target, "training rows", false, training(fold)),
        new Stage(
            target,
            "covariates",
            true,
            windows.stream().mapToLong(window -> covariates(fold, window)).toArray()));
  }

  /** Fills in what its arm makes of a batch, which starts at the window {@code first}. */
  void fill(Pipeline pipeline, WindowBatch batch, int first) {
    Predictions predictions = pipeline.explain(batch);
    long[] answers = stages.get(stages.size() - 1).fingerprints();
    int constants = predictions.constants().hashCode();
    for (int i = 0; i < predictions.size(); i++) {
      answers[first + i] = fingerprint(predictions.row(i)) + constants;
    }
    int stage = stages.size() - 1 - pipeline.encoders().size();
    for (CheckedEncoder encoder : pipeline.encoders()) {
      Embeddings embeddings = batch.embed(List.of(encoder));
      long[] fingerprints = stages.get(stage++).fingerprints();
      for (int i = 0; i < embeddings.size(); i++) {
        fingerprints[first + i] = Arrays.hashCode(embeddings.row(i));
      }
    }
  }

  /** The earliest stage that differs in training or in one of the first {@code windows} windows. */
  Optional<Difference> differenceFrom(Trace other, int windows) {
    for (int i = 0; i < stages.size(); i++) {
      Stage stage = stages.get(i);
      long[] ours = stage.fingerprints();
      long[] theirs = other.stages.get(i).fingerprints();
      int at =
          stage.perWindow()
              ? Arrays.mismatch(ours, 0, windows, theirs, 0, Math.min(windows, theirs.length))
              : Arrays.mismatch(ours, theirs);
      if (at >= 0) {
        return Optional.of(new Difference(stage, stage.perWindow() ? at : -1));
      }
    }
    return Optional.empty();
  }

  static String predictor(TrialConfig config) {
    if (config.head() != null) {
      return ComponentFailure.name(Kind.HEAD, config.head());
    }
    return config.parts().isEmpty()
        ? "base rate"
        : ComponentFailure.name(config.learner().partKind(), config.parts().get(0));
  }

  static long[] training(Fold fold) {
    Outcomes outcomes = fold.panel().outcomes(fold.training());
    long[] fingerprints = new long[outcomes.size()];
    Arrays.setAll(
        fingerprints,
        i ->
            31 * covariates(fold, fold.panel().window(fold.training()[i]))
                + (outcomes.classCount() > 0
                    ? outcomes.label(i)
                    : fingerprint(outcomes.values(i))));
    return fingerprints;
  }

  private static long covariates(Fold fold, Window window) {
    return fingerprint(fold.panel().covariates(window));
  }

  private static long fingerprint(double[] values) {
    long hash = 1;
    for (double value : values) {
      hash = (hash ^ Double.doubleToLongBits(value)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return hash;
  }
}
