package glad.eval.kind.classes;

import glad.api.head.Prediction;
import glad.eval.fit.Link;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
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
    for (int row = 0; row < predictions.size(); row++) {
      // Logits that all move alike change nothing, so they are measured from an origin.
      double origin = 0;
      for (int label = 0; label < outputs; label++) {
        origin += own.logProbability(row, label) / outputs;
      }
      for (int k = 0; k < outputs; k++) {
        levels[row * outputs + k] = own.logProbability(row, own.classes() - outputs + k) - origin;
      }
    }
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

  /**
   * A head may flatten its probabilities and keep their order, which a correction of full size
   * would then overturn. So it is shrunk as far as the logits lie below the size that fits their
   * rows, after taking from that size what so many features would find in noise.
   */
  @Override
  public double scale(Sample fitted, int features) {
    int outputs = outputs(fitted.predictions());
    double[] levels = centred(levels(fitted.predictions()), outputs);
    double[] errors = new double[outputs];
    double pull = 0;
    double information = 0;
    for (int i : fitted.positions()) {
      double weight = errors(fitted.predictions(), i, fitted.outcome(i), errors);
      for (int k = 0; k < outputs; k++) {
        double level = levels[i * outputs + k];
        pull += errors[k] * level;
        information += weight * level * level;
      }
    }
    double best = 1 + pull / information;
    double warranted = best * best - features * outputs / information;
    return warranted > 1 ? 1 / Math.sqrt(warranted) : 1;
  }

  /** Each output less its mean over the rows. */
  private static double[] centred(double[] levels, int outputs) {
    double[] means = new double[outputs];
    for (int at = 0; at < levels.length; at++) {
      means[at % outputs] += levels[at] * outputs / levels.length;
    }
    Arrays.setAll(levels, at -> levels[at] - means[at % outputs]);
    return levels;
  }

  @Override
  public double penalty() {
    return 5;
  }
}
