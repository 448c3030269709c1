package glad.eval.fit;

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

  /** The ridge penalty of a {@link Correction}, for each column that it reads. */
  double penalty();
}
