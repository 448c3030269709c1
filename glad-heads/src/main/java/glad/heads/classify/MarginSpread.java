package glad.heads.classify;

import glad.api.state.State;
import java.util.Arrays;

/**
 * How a model's margins lie on its training rows.
 *
 * @param mean each class's mean score
 * @param size the usual gap between classes once those are taken away
 */
public record MarginSpread(double[] mean, double size) {
  /** No score counts for more sizes than this; of two classes, the gap is twice as much. */
  private static final double LIMIT = 2;

  static MarginSpread of(double[][] scores) {
    double[] mean = new double[scores[0].length];
    for (double[] row : scores) {
      for (int k = 0; k < mean.length; k++) {
        mean[k] += row[k] / scores.length;
      }
    }
    double squares = 0;
    for (double[] row : scores) {
      for (int k = 0; k < mean.length; k++) {
        squares += (row[k] - mean[k]) * (row[k] - mean[k]);
      }
    }
    double size = Math.sqrt(2 * squares / scores.length);
    // Scores that differ by rounding alone must not be stretched into a signal.
    return new MarginSpread(mean, size > 1e-9 ? size : 1);
  }

  static MarginSpread restore(State state) {
    return new MarginSpread(state.doubles("mean"), state.number("size"));
  }

  State state() {
    return State.builder().put("mean", mean).put("size", size).build();
  }

  /**
   * Scores in units of this spread, levelling off far out. A margin beyond any seen in training
   * says that the market has changed, not that the model is sure.
   */
  double[] measure(double[] scores) {
    double[] measured = new double[scores.length];
    for (int k = 0; k < measured.length; k++) {
      double out = (scores[k] - mean[k]) / (size * LIMIT);
      measured[k] = LIMIT * out / Math.sqrt(1 + out * out);
    }
    return measured;
  }

  double[][] measureAll(double[][] scores) {
    return Arrays.stream(scores).map(this::measure).toArray(double[][]::new);
  }
}
