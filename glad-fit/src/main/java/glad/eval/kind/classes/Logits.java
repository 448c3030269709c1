package glad.eval.kind.classes;

import glad.api.head.Prediction;
import glad.eval.fit.Link;
import glad.eval.fit.Predictions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Classes on an additive scale: one logit for two classes, and otherwise one for each. */
record Logits() implements Link {
  /** Keeps a confident row from dropping out of a fit. */
  private static final double LEAST_WEIGHT = 0.001;

  /** Millions of answers would outlive the young generation. */
  private static final int ANSWERS_HELD = 1024;

  @Override
  public int outputs(Predictions predictions) {
    int classes = new ClassPredictions(predictions).classes();
    return classes == 2 ? 1 : classes;
  }

  @Override
  public double[] levels(Predictions predictions) {
    ClassPredictions own = new ClassPredictions(predictions);
    int outputs = outputs(predictions);
    double[] levels = new double[predictions.size() * outputs];
    Arrays.setAll(
        levels,
        at ->
            outputs == 1
                ? own.logProbability(at, 1) - own.logProbability(at, 0)
                : own.logProbability(at / outputs, at % outputs));
    return levels;
  }

  @Override
  public Predictions shifted(Predictions base, double[] change, double step) {
    int outputs = outputs(base);
    double[] levels = levels(base);
    Predictions shifted = base.blank(base.size());
    List<Prediction> answers = new ArrayList<>();
    for (int row = 0; row < base.size(); row++) {
      int first = row * outputs;
      double[] logits = new double[Math.max(2, outputs)];
      for (int k = 0; k < outputs; k++) {
        logits[logits.length - outputs + k] = levels[first + k] + step * change[first + k];
      }
      answers.add(Prediction.ofLogits(logits));
      if (answers.size() == ANSWERS_HELD || row + 1 == base.size()) {
        shifted.setRows(row + 1 - answers.size(), ClassReadout.BY_PROBABILITY.read(answers));
        answers.clear();
      }
    }
    return shifted;
  }

  @Override
  public double errors(Predictions predictions, int i, double outcome, double[] errors) {
    ClassPredictions own = new ClassPredictions(predictions);
    double spread = 0;
    for (int k = 0; k < errors.length; k++) {
      int label = own.classes() - errors.length + k;
      double probability = own.probability(i, label);
      errors[k] = (label == (int) outcome ? 1 : 0) - probability;
      spread += probability * (1 - probability);
    }
    // Logits that all move alike change nothing, so k of them have k - 1 degrees of freedom.
    return Math.max(LEAST_WEIGHT, spread / (own.classes() - 1));
  }

  @Override
  public double penalty() {
    return 15;
  }
}
