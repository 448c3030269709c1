package glad.forecast.model;

import glad.api.forecast.ForecastTask;

/**
 * The trend of a forecast: the least-squares line through a window and the path that follows it.
 * Hann weights keep out any cycle that repeats three times in that span. The line is a sum of two
 * shares; the window's is computed, and the global branch learns to forecast the path's.
 */
final class TrendLine {
  private final ForecastTask task;
  private final double[] weights;
  private final double centre;
  private final double spread;

  TrendLine(ForecastTask task) {
    this.task = task;
    int span = task.window() + task.horizon();
    centre = (span - 1) / 2.0;
    weights = new double[span];
    double squares = 0;
    for (int step = 0; step < span; step++) {
      weights[step] = (1 - StrictMath.cos(2 * Math.PI * (step + 1) / (span + 1))) / (span + 1);
      squares += weights[step] * (step - centre) * (step - centre);
    }
    spread = squares;
  }

  double[] shareOfWindow(double[] history) {
    return share(history, 0);
  }

  /** NaN for an output whose path is not all known. */
  double[] shareOfPath(double[] path) {
    return share(path, task.window());
  }

  /** What these steps, from step {@code first} of the span, add to the line along the path. */
  private double[] share(double[] values, int first) {
    int width = task.width();
    double[] line = new double[task.pathLength()];
    for (int output = 0; output < width; output++) {
      double level = 0;
      double slope = 0;
      for (int at = output, step = first; at < values.length; at += width, step++) {
        level += weights[step] * values[at];
        slope += weights[step] * values[at] * (step - centre);
      }
      for (int step = 0; step < task.horizon(); step++) {
        line[step * width + output] = level + slope / spread * (task.window() + step - centre);
      }
    }
    return line;
  }
}
