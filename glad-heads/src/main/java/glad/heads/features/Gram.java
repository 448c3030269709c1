package glad.heads.features;

import glad.tensor.kernel.Kernels;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Sums of outer products, {@code Σ v vᵀ}, as symmetric row-major {@code [size, size]} arrays. */
public final class Gram {
  private static final int CHUNK = 128;

  private Gram() {}

  /** In float32, on the active kernels: several times faster than {@link #exact}. */
  public static float[] rough(int size, int count, IntFunction<float[]> vector) {
    float[] gram = new float[size * size];
    float[] chunk = new float[CHUNK * size];
    for (int first = 0; first < count; first += CHUNK) {
      int taken = Math.min(CHUNK, count - first);
      for (int v = 0; v < taken; v++) {
        System.arraycopy(vector.apply(first + v), 0, chunk, v * size, size);
      }
      Kernels.active().addLowerProducts(chunk, taken, size, gram);
    }
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < i; j++) {
        gram[j * size + i] = gram[i * size + j];
      }
    }
    return gram;
  }

  /** In double precision, which a system with collinear features and a small penalty needs. */
  public static double[] exact(int size, int count, IntFunction<double[]> vector) {
    double[][] lower = new double[size][];
    Arrays.setAll(lower, i -> new double[i + 1]);
    double[][] chunk = new double[CHUNK / 4][];
    for (int first = 0; first < count; first += chunk.length) {
      for (int v = 0; v < chunk.length; v++) {
        chunk[v] = first + v < count ? vector.apply(first + v) : new double[size];
      }
      for (double[] row : lower) {
        for (int v = 0; v < chunk.length; v += 2) {
          addProducts(row, chunk[v], chunk[v + 1]);
        }
      }
    }
    double[] gram = new double[size * size];
    for (int i = 0; i < size; i++) {
      for (int j = 0; j <= i; j++) {
        gram[i * size + j] = lower[i][j];
        gram[j * size + i] = lower[i][j];
      }
    }
    return gram;
  }

  private static void addProducts(double[] row, double[] a, double[] b) {
    double timesA = a[row.length - 1];
    double timesB = b[row.length - 1];
    for (int j = 0; j < row.length; j++) {
      row[j] += timesA * a[j] + timesB * b[j];
    }
  }
}
