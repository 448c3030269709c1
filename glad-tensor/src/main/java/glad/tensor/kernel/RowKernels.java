package glad.tensor.kernel;

/**
 * Products of a vector with a matrix whose rows are separate arrays: the hot loops of linear
 * models. Each takes the {@code count} rows that start at {@code rows[first]}.
 */
public interface RowKernels {
  /** {@code y[i] = rows[first + i] · weights}, whose bits do not depend on the other rows. */
  void dots(float[][] rows, int first, int count, float[] weights, float[] y);

  /** {@code sum += Σ times[i] rows[first + i]}. */
  void addScaled(float[][] rows, int first, int count, float[] times, float[] sum);
}
