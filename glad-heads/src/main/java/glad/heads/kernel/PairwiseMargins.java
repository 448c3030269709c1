package glad.heads.kernel;

import glad.api.state.State;
import java.util.Arrays;

/**
 * LibSVM's one-against-one decision functions.
 *
 * @param counts the support vectors of each class; they are grouped by class
 * @param coefficients {@code [classes - 1, support vectors]}: a vector's weight against each class
 *     but its own
 * @param thresholds one per pair of classes
 */
record PairwiseMargins(int[] counts, double[] coefficients, double[] thresholds) {

  static PairwiseMargins restore(State state) {
    return new PairwiseMargins(
        state.ints("counts"), state.doubles("coefficients"), state.doubles("thresholds"));
  }

  State state() {
    return State.builder()
        .put("counts", counts)
        .put("coefficients", coefficients)
        .put("thresholds", thresholds)
        .build();
  }

  int vectors() {
    return coefficients.length / (counts.length - 1);
  }

  /**
   * Half of each class's smallest margin over a rival. Only a class that wins all its pairs, and so
   * LibSVM's vote, scores above 0; of two classes, the scores differ by the margin.
   */
  double[] scores(float[] kernel) {
    double[] scores = new double[counts.length];
    Arrays.fill(scores, Double.POSITIVE_INFINITY);
    int pair = 0;
    int firstOfA = 0;
    for (int a = 0; a < counts.length; a++) {
      int firstOfB = firstOfA + counts[a];
      for (int b = a + 1; b < counts.length; b++) {
        double margin =
            sum(kernel, firstOfA, counts[a], b - 1)
                + sum(kernel, firstOfB, counts[b], a)
                - thresholds[pair++];
        scores[a] = Math.min(scores[a], margin / 2);
        scores[b] = Math.min(scores[b], -margin / 2);
        firstOfB += counts[b];
      }
      firstOfA += counts[a];
    }
    return scores;
  }

  private double sum(float[] kernel, int first, int count, int rival) {
    double sum = 0;
    for (int i = first; i < first + count; i++) {
      sum += coefficients[rival * kernel.length + i] * kernel[i];
    }
    return sum;
  }
}
