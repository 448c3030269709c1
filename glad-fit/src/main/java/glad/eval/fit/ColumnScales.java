package glad.eval.fit;

import glad.api.encode.Embeddings;
import glad.api.state.State;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.RowKernels;
import java.util.Arrays;

/**
 * Standardises embeddings as the training rows suggest, and folds very wide ones into fewer
 * columns.
 *
 * @param factor 1 / deviation; 0 for a column that never varied
 * @param reach how many deviations out a value may lie: no training row is changed by it
 */
record ColumnScales(float[] mean, float[] factor, float[] reach) {
  /** Solving for more columns would take minutes, so further ones are added onto these. */
  private static final int MOST = 1024;

  private static final float LEAST_REACH = 5;

  /** A deviation this small beside the mean is float32 rounding. */
  private static final double ROUNDING = 2e-7;

  static ColumnScales of(Embeddings rows) {
    int width = rows.width();
    float[] origin = rows.row(0);
    float[] row = new float[width];
    double[] sums = new double[width];
    double[] squares = new double[width];
    float[] low = origin.clone();
    float[] high = origin.clone();
    for (int i = 0; i < rows.size(); i++) {
      rows.copyRow(i, row, 0);
      for (int j = 0; j < width; j++) {
        double offset = (double) row[j] - origin[j];
        sums[j] += offset;
        squares[j] += offset * offset;
      }
      widen(low, high, row);
    }
    ColumnScales columns = new ColumnScales(new float[width], new float[width], new float[width]);
    for (int j = 0; j < width; j++) {
      double shift = sums[j] / rows.size();
      double deviation = Math.sqrt(Math.max(0, squares[j] / rows.size() - shift * shift));
      float mean = (float) (origin[j] + shift);
      columns.mean[j] = mean;
      columns.factor[j] =
          deviation > Math.max(1e-30, ROUNDING * Math.abs(mean)) ? (float) (1 / deviation) : 0;
      columns.reach[j] =
          Math.max(LEAST_REACH, Math.max(high[j] - mean, mean - low[j]) * columns.factor[j]);
    }
    return columns;
  }

  /** A loop of its own, so that the compiler vectorises it. */
  private static void widen(float[] low, float[] high, float[] row) {
    for (int j = 0; j < row.length; j++) {
      low[j] = Math.min(low[j], row[j]);
      high[j] = Math.max(high[j], row[j]);
    }
  }

  static ColumnScales restore(State state) {
    return new ColumnScales(state.floats("mean"), state.floats("factor"), state.floats("reach"));
  }

  State state() {
    return State.builder().put("mean", mean).put("factor", factor).put("reach", reach).build();
  }

  /** How many values a standardised row has. */
  int width() {
    return Math.min(MOST, mean.length);
  }

  /** Writes one standardised row into {@code into}, from index {@code at}. */
  void write(float[] row, float[] into, int at) {
    RowKernels kernels = Kernels.active().rows();
    if (mean.length <= MOST) {
      kernels.standardise(row, mean, factor, reach, into, at);
      return;
    }
    float[] values = new float[mean.length];
    kernels.standardise(row, mean, factor, reach, values, 0);
    Arrays.fill(into, at, at + MOST, 0);
    float share = (float) Math.sqrt((double) MOST / mean.length);
    for (int j = 0; j < mean.length; j++) {
      // Scrambled signs keep columns that move together from piling up.
      into[at + j % MOST] += (j * 0x9E3779B9 < 0 ? -share : share) * values[j];
    }
  }
}
