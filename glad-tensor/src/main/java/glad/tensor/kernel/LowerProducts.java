package glad.tensor.kernel;

import java.util.Arrays;

/**
 * {@code Σ row rowᵀ} over any number of rows. Only the lower triangle is multiplied out, and only a
 * few hundred rows are summed in float32 before they join a total in double precision.
 *
 * <p>Experimental: it may change in a later release.
 */
public final class LowerProducts {
  private static final int SUMMED_IN_FLOAT = 512;

  private final int size;
  private final int stride;
  private final float[] partial;
  private final double[] total;
  private int pending;

  /** For rows of {@code size} values that start {@code stride} apart. */
  public LowerProducts(int size, int stride) {
    this.size = size;
    this.stride = stride;
    partial = new float[stride * stride];
    total = new double[size * size];
  }

  public void add(float[] rows, int count) {
    Kernels.active().addLowerProducts(rows, count, stride, partial);
    pending += count;
    if (pending >= SUMMED_IN_FLOAT) {
      flush();
    }
  }

  /** The whole sum so far, {@code [size, size]}; the array is shared. */
  public double[] symmetric() {
    flush();
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < i; j++) {
        total[j * size + i] = total[i * size + j];
      }
    }
    return total;
  }

  private void flush() {
    for (int i = 0; i < size; i++) {
      for (int j = 0; j <= i; j++) {
        total[i * size + j] += partial[i * stride + j];
      }
    }
    Arrays.fill(partial, 0);
    pending = 0;
  }
}
