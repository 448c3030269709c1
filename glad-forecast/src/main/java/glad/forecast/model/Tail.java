package glad.forecast.model;

import glad.api.series.Moments;
import glad.api.series.Outcomes;
import glad.tensor.Parameters;
import java.util.Arrays;
import java.util.List;

/**
 * The latest training rows, which judge the checkpoints of a descent in which they take no part.
 */
record Tail(Form form, ScaledRows rows) {
  /** Two, not one, since the checkpoint under test is the best of several on these same rows. */
  private static final double STANDARD_ERRORS = 2;

  /** Each row's mean squared error over its scaled path. */
  double[] errors(Parameters weights) {
    List<double[]> paths = new Predictor(form, weights).paths(rows.windows());
    double[] errors = new double[paths.size()];
    for (int row = 0; row < paths.size(); row++) {
      double[] target = rows.target(row);
      for (int i = 0; i < target.length; i++) {
        double miss = paths.get(row)[i] - target[i];
        errors[row] += Double.isNaN(target[i]) ? 0 : miss * miss / target.length;
      }
    }
    return errors;
  }

  /** Whether the mean error fell from {@code before} to {@code after} by more than noise. */
  boolean showsGain(double[] before, double[] after) {
    double[] gains = new double[before.length];
    Arrays.setAll(gains, row -> before[row] - after[row]);
    return Moments.of(gains).mean() > STANDARD_ERRORS * standardError(gains, rows.set().outcomes());
  }

  /**
   * The standard error of a mean over dated rows. Rows whose outcomes overlap in time, those of one
   * date among them, are not independent, so their covariances count.
   */
  static double standardError(double[] values, Outcomes times) {
    double mean = Moments.of(values).mean();
    double variances = 0;
    double covariances = 0;
    for (int row = 0; row < values.length; row++) {
      variances += (values[row] - mean) * (values[row] - mean);
      for (int later = row + 1;
          later < values.length && times.isDated() && times.decidedAt(later) < times.knownAt(row);
          later++) {
        covariances += 2 * (values[row] - mean) * (values[later] - mean);
      }
    }
    return Math.sqrt(variances + Math.max(0, covariances)) / values.length;
  }
}
