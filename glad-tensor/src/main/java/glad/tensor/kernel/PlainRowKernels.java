package glad.tensor.kernel;

/** The row kernels as plain loops. */
final class PlainRowKernels implements RowKernels {
  static final RowKernels INSTANCE = new PlainRowKernels();

  /** Four running sums, because each addition waits for the one before it. */
  @Override
  public void dots(float[] rows, int count, float[] weights, float[] y) {
    for (int i = 0; i < count; i++) {
      int at = i * weights.length;
      float a = 0;
      float b = 0;
      float c = 0;
      float d = 0;
      for (int j = 0; j < weights.length; j += 4) {
        a += weights[j] * rows[at + j];
        b += weights[j + 1] * rows[at + j + 1];
        c += weights[j + 2] * rows[at + j + 2];
        d += weights[j + 3] * rows[at + j + 3];
      }
      y[i] = (a + b) + (c + d);
    }
  }

  /** The compiler vectorises a loop only if its arrays share one index, hence the copy. */
  @Override
  public void addScaled(float[] rows, int count, float[] times, float[] sum) {
    float[] row = new float[sum.length];
    for (int i = 0; i < count; i++) {
      System.arraycopy(rows, i * row.length, row, 0, row.length);
      float factor = times[i];
      for (int j = 0; j < sum.length; j++) {
        sum[j] += factor * row[j];
      }
    }
  }
}
