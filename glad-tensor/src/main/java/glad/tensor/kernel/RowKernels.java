package glad.tensor.kernel;

/**
 * Products of a vector with the first {@code count} rows, at least one, of a matrix: the hot loops
 * of linear models. A row is as long as the vector, whose length is {@link #padded}.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface RowKernels {
  /** The least length that these kernels take and that holds so many values. */
  static int padded(int length) {
    return (length + Kernels.LANES - 1) / Kernels.LANES * Kernels.LANES;
  }

  /** {@code y[i] = rows[i] · weights}, whose bits do not depend on the other rows. */
  void dots(float[] rows, int count, float[] weights, float[] y);

  /** {@code sum += Σ times[i] rows[i]}. */
  void addScaled(float[] rows, int count, float[] times, float[] sum);

  /** {@code y[yAt + j] = (float) (x[xAt + j] * factor)}. */
  default void narrow(double[] x, int xAt, double factor, float[] y, int yAt, int count) {
    for (int j = 0; j < count; j++) {
      y[yAt + j] = (float) (x[xAt + j] * factor);
    }
  }

  /**
   * {@code y[yAt + j] = (x[j] - mean[j]) * factor[j]}, held within {@code ±reach[j]}, for a row of
   * any length.
   */
  default void standardise(
      float[] x, float[] mean, float[] factor, float[] reach, float[] y, int yAt) {
    for (int j = 0; j < x.length; j++) {
      float scaled = (x[j] - mean[j]) * factor[j];
      y[yAt + j] = scaled > reach[j] ? reach[j] : scaled < -reach[j] ? -reach[j] : scaled;
    }
  }
}
