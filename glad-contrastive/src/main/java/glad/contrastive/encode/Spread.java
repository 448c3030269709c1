package glad.contrastive.encode;

import glad.tensor.Tensor;

/** The mean and deviation of each column of some embeddings. */
record Spread(Tensor means, Tensor deviations) {
  /** Embeddings that vary by less than this share of their size count as constant. */
  private static final double COLLAPSED = 1e-3;

  private static final double SMALLEST_DEVIATION = 1e-6;

  static Tensor matrix(float[][] rows) {
    int width = rows[0].length;
    float[] values = new float[rows.length * width];
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row], 0, values, row * width, width);
    }
    return Tensor.wrap(values, rows.length, width);
  }

  static Spread of(Tensor matrix) {
    Tensor means = matrix.mean(0);
    return new Spread(means, matrix.sub(means).square().mean(0).sqrt());
  }

  Tensor standardize(Tensor matrix) {
    return matrix.sub(means).div(deviations.add(SMALLEST_DEVIATION));
  }

  boolean isFinite() {
    return Float.isFinite(deviations.sum().item());
  }

  boolean isCollapsed() {
    return deviations.sum().item() <= COLLAPSED * means.abs().sum().item();
  }
}
