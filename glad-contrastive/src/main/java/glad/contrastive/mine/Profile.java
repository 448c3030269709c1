package glad.contrastive.mine;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.tensor.kernel.Elementary;
import java.util.Arrays;

/**
 * A window's path in three parts. The path is the log close, or a case's first channel.
 *
 * @param slope the least-squares trend per step
 * @param volatility the deviation of the steps' changes
 * @param shape the z-normalised path, at a fixed number of evenly spaced points
 */
record Profile(double slope, double volatility, double[] shape) {
  private static final int SHAPE_POINTS = 32;
  private static final double FLAT = 1e-8;

  static Profile of(Window window) {
    double[] path = path(window);
    int length = path.length;
    double middle = (length - 1) / 2.0;
    double covariance = 0;
    double spread = 0;
    for (int t = 0; t < length; t++) {
      covariance += (t - middle) * (path[t] - path[0]);
      spread += (t - middle) * (t - middle);
    }
    double[] changes = new double[length - 1];
    Arrays.setAll(changes, t -> path[t + 1] - path[t]);
    double[] shape = new double[SHAPE_POINTS];
    Arrays.setAll(shape, i -> path[i * length / SHAPE_POINTS]);
    double mean = mean(shape);
    double deviation = deviation(shape);
    Arrays.setAll(shape, i -> deviation <= FLAT ? 0 : (shape[i] - mean) / deviation);
    return new Profile(length < 2 ? 0 : covariance / spread, deviation(changes), shape);
  }

  double shapeDistance(Profile other) {
    double sum = 0;
    for (int i = 0; i < shape.length; i++) {
      sum += (shape[i] - other.shape[i]) * (shape[i] - other.shape[i]);
    }
    return sum;
  }

  static double deviation(double[] values) {
    double mean = mean(values);
    double squares = 0;
    for (double value : values) {
      squares += (value - mean) * (value - mean);
    }
    return Math.sqrt(squares / Math.max(1, values.length));
  }

  private static double mean(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum / Math.max(1, values.length);
  }

  private static double[] path(Window window) {
    double[] path = new double[window.length()];
    if (window instanceof MarketWindow market) {
      Arrays.setAll(path, t -> Elementary.log(market.get(Field.CLOSE, path.length - 1 - t)));
    } else {
      double[] values = window.values();
      Arrays.setAll(path, t -> values[t * window.channels()]);
    }
    return path;
  }
}
