package glad.eval.fit;

import glad.api.encode.Embeddings;
import glad.api.encode.Standardiser;
import glad.api.state.State;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.RowKernels;
import java.util.Arrays;

/**
 * A {@link Standardiser} in the form that the kernels take, which folds very wide embeddings into
 * fewer columns.
 *
 * @param factor 1 / deviation; 0 for a column that never varied
 * @param reach how many deviations out a value may lie: no training row is changed by it
 */
record ColumnScales(float[] mean, float[] factor, float[] reach) {
  /** Solving for more columns would take minutes, so further ones are added onto these. */
  private static final int MOST = 1024;

  static ColumnScales of(Embeddings rows) {
    Standardiser exact = Standardiser.of(rows);
    int width = exact.width();
    ColumnScales columns = new ColumnScales(new float[width], new float[width], new float[width]);
    for (int j = 0; j < width; j++) {
      columns.mean[j] = (float) exact.mean()[j];
      columns.factor[j] = exact.factor()[j] < Float.MAX_VALUE ? (float) exact.factor()[j] : 0;
      columns.reach[j] = (float) (exact.reach()[j] * exact.factor()[j]);
    }
    return columns;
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
