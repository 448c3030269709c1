package glad.eval.similar;

import glad.api.InputException;
import glad.api.series.Moments;
import java.util.Arrays;

/**
 * A price path without its level and size: the logarithms of its closes, less their mean and over
 * their deviation. Two shapes with a correlation of r have a mean squared distance of 2 - 2r.
 */
record Shape(double[] standardised) {
  /** Adjusted closes carry the rounding of their factors, which is no shape. */
  private static final double FLAT = 1e-6;

  /** Refuses a path that has none, under this name. */
  static Shape of(double[] closes, String name) {
    double[] logs = Arrays.stream(closes).map(Math::log).toArray();
    Moments moments = Moments.of(logs);
    if (moments.deviation() < FLAT) {
      throw new InputException(
          "%s: the price stood still for all %d bars, so it has no shape to search for"
              .formatted(name, closes.length));
    }
    return new Shape(
        Arrays.stream(logs).map(log -> (log - moments.mean()) / moments.deviation()).toArray());
  }

  /**
   * The mean squared distance of the window that ends at each close; NaN if it is short or flat.
   */
  double[] meanSquares(double[] closes) {
    int length = standardised.length;
    double[] logs = Arrays.stream(closes).map(Math::log).toArray();
    double[] squares = new double[closes.length];
    Arrays.fill(squares, Double.NaN);
    for (int first = 0; first + length <= logs.length; first++) {
      double sum = 0;
      double sumOfSquares = 0;
      double product = 0;
      for (int i = 0; i < length; i++) {
        // From the window's own start, so that a high level cannot drown a small move.
        double move = logs[first + i] - logs[first];
        sum += move;
        sumOfSquares += move * move;
        product += move * standardised[i];
      }
      double deviation = Math.sqrt((sumOfSquares - sum * sum / length) / length);
      if (deviation >= FLAT) {
        squares[first + length - 1] = Math.max(0, 2 - 2 * product / length / deviation);
      }
    }
    return squares;
  }
}
