package glad.eval.fit;

import java.util.Arrays;

/**
 * The scale on which one kind of study's predictions can be added to: logits for classes, and the
 * numbers themselves for numbers. Its values are {@code [rows, outputs]} flattened.
 */
public interface Link {
  /** How many values a row has on this scale. */
  int outputs(Predictions predictions);

  double[] levels(Predictions predictions);

  /** The predictions at the levels of {@code base} plus {@code step} times {@code change}. */
  Predictions shifted(Predictions base, double[] change, double step);

  /**
   * What prediction {@code i} leaves unexplained of an outcome.
   *
   * @param errors receives one error for each output
   * @return the row's weight: the curvature of the loss there
   */
  double errors(Predictions predictions, int i, double outcome, double[] errors);

  /**
   * What a {@link Correction} to this model is multiplied by, so that it stays in proportion to
   * predictions that were shrunk.
   *
   * @param fitted its predictions for its training rows
   * @param features how many values it was fitted on
   */
  default double scale(Sample fitted, int features) {
    return 1;
  }

  /** The change that takes all the predictions of {@code base} to those of another model. */
  default double[] towards(Sample base, Predictions other) {
    double[] from = levels(base.predictions());
    double[] change = levels(other);
    Arrays.setAll(change, i -> change[i] - from[i]);
    return change;
  }

  /** The ridge penalty of a {@link Correction}, for each column that it reads. */
  double penalty();
}
