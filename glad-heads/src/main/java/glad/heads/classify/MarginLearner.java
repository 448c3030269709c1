package glad.heads.classify;

import java.util.function.IntFunction;

/** Trains one configuration of a margin classifier on chosen rows of one training set. */
public interface MarginLearner {
  /** A model, and a quick way to its scores for any row of the training set. */
  record Trained(Scorer scorer, IntFunction<double[]> scoresOfRow) {}

  /** Trains on rows of at least two classes. */
  Trained train(LabelledRows rows);

  /** Trains a model that is only scored on later rows, to calibrate the real one. */
  default IntFunction<double[]> rehearse(LabelledRows rows) {
    return train(rows).scoresOfRow();
  }
}
