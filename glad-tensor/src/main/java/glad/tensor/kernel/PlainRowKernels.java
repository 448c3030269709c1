package glad.tensor.kernel;

/** The row kernels as plain loops. */
final class PlainRowKernels implements RowKernels {
  static final RowKernels INSTANCE = new PlainRowKernels();

  /** Four rows at a time, since the additions of a single dot product must wait for each other. */
  @Override
  public void dots(float[][] rows, int first, int count, float[] weights, float[] y) {
    for (int i = 0; i < count; i += 4) {
      int second = Math.min(i + 1, count - 1);
      int third = Math.min(i + 2, count - 1);
      int fourth = Math.min(i + 3, count - 1);
      float[] a = rows[first + i];
      float[] b = rows[first + second];
      float[] c = rows[first + third];
      float[] d = rows[first + fourth];
      float sumA = 0;
      float sumB = 0;
      float sumC = 0;
      float sumD = 0;
      for (int j = 0; j < weights.length; j++) {
        sumA += weights[j] * a[j];
        sumB += weights[j] * b[j];
        sumC += weights[j] * c[j];
        sumD += weights[j] * d[j];
      }
      y[i] = sumA;
      y[second] = sumB;
      y[third] = sumC;
      y[fourth] = sumD;
    }
  }

  @Override
  public void addScaled(float[][] rows, int first, int count, float[] times, float[] sum) {
    for (int i = 0; i < count; i++) {
      float[] row = rows[first + i];
      float factor = times[i];
      for (int j = 0; j < sum.length; j++) {
        sum[j] += factor * row[j];
      }
    }
  }
}
