package glad.heads.linear;

import glad.api.encode.Standardiser;
import glad.api.state.State;
import glad.heads.classify.MarginLearner;
import glad.heads.classify.Scorer;
import glad.heads.features.DesignMatrix;
import java.util.Arrays;

/**
 * Linear functions of standardised features.
 *
 * @param weights {@code [outputs][width + 1]}, each ending in its intercept
 */
record LinearModel(Standardiser standardiser, double[][] weights) implements Scorer {

  static LinearModel restore(State state) {
    Standardiser standardiser = Standardiser.restore(state.child("standardiser"));
    double[] flat = state.doubles("weights");
    int size = standardiser.width() + 1;
    double[][] weights = new double[flat.length / size][];
    Arrays.setAll(weights, k -> Arrays.copyOfRange(flat, k * size, (k + 1) * size));
    return new LinearModel(standardiser, weights);
  }

  /** The classifier with these weights, which were learned from rows of this design. */
  static MarginLearner.Trained trained(DesignMatrix design, double[][] weights) {
    LinearModel model = new LinearModel(design.standardiser(), weights);
    return new MarginLearner.Trained(
        model, row -> perClass(model.ofStandardised(design.rows().row(row))));
  }

  @Override
  public State state() {
    return State.builder()
        .put("standardiser", standardiser.state())
        .put("weights", Arrays.stream(weights).flatMapToDouble(Arrays::stream).toArray())
        .build();
  }

  @Override
  public double[] scores(float[] embedding) {
    return perClass(outputsWithinReach(embedding));
  }

  double[] outputsWithinReach(float[] embedding) {
    return ofStandardised(standardiser.applyWithinReach(embedding));
  }

  /** The predicted numbers of a regression that is free to extrapolate. */
  double[] outputs(float[] embedding) {
    return ofStandardised(standardiser.apply(embedding));
  }

  /** A single output is the first of two classes' margin over the second. */
  private static double[] perClass(double[] outputs) {
    return outputs.length == 1 ? new double[] {outputs[0] / 2, -outputs[0] / 2} : outputs;
  }

  private double[] ofStandardised(float[] row) {
    double[] outputs = new double[weights.length];
    for (int k = 0; k < outputs.length; k++) {
      outputs[k] = dot(weights[k], row);
    }
    return outputs;
  }

  /** Two running sums, because each addition waits for the one before it. */
  private static double dot(double[] weights, float[] row) {
    double even = row.length % 2 == 0 ? 0 : weights[row.length - 1] * row[row.length - 1];
    double odd = 0;
    for (int j = 0; j < row.length - 1; j += 2) {
      even += weights[j] * row[j];
      odd += weights[j + 1] * row[j + 1];
    }
    return even + odd;
  }
}
