package glad.tensor.kernel;

import org.jspecify.annotations.Nullable;

/**
 * The hot loops, on raw arrays. Implementations are stateless.
 *
 * <p>Matrices are row-major; {@code xAt} is the index of the first element of {@code x}, and steps
 * count floats. An element-wise kernel may write over its input. The bits of a result never depend
 * on its row's position, on the number of rows, or on which compiler runs the code.
 */
public interface Kernels {

  /** How many independent problems {@link #laneGemm} interleaves. */
  int LANES = 16;

  /** The kernels of this JVM: the fastest that it supports, unless {@code -Dglad.kernels=plain}. */
  static Kernels active() {
    return KernelChoice.ACTIVE.kernels();
  }

  /** Why {@link #active()} was chosen, as a phrase for logs. */
  static String reason() {
    return KernelChoice.ACTIVE.reason();
  }

  /** The reference: plain loops. */
  static Kernels plain() {
    return PlainKernels.INSTANCE;
  }

  /** Kernels of equal names give equal bits, so this belongs in the key of any stored result. */
  String name();

  /** The loops of shapelets and random convolutions. */
  default SeriesKernels series() {
    return PlainSeriesKernels.INSTANCE;
  }

  /** The loops of linear models. */
  default RowKernels rows() {
    return PlainRowKernels.INSTANCE;
  }

  /**
   * The matrix product {@code c[m, n] = a[m, k] b[k, n]}, summed in order of {@code k}.
   *
   * @param aRow step between rows of {@code a}; 1 for a transposed matrix
   * @param aColumn step between columns of {@code a}; 1 unless it is transposed
   * @param accumulate whether to add to {@code c} rather than replace it
   */
  void gemm(
      int m,
      int n,
      int k,
      float[] a,
      int aAt,
      int aRow,
      int aColumn,
      float[] b,
      int bAt,
      int bRow,
      float[] c,
      int cAt,
      int cRow,
      boolean accumulate);

  /** {@code c[m, n] = a[m, k] b[k, n]} for dense matrices that start at index 0. */
  default void gemm(int m, int n, int k, float[] a, float[] b, float[] c) {
    gemm(m, n, k, a, 0, k, 1, b, 0, n, c, 0, n, false);
  }

  /**
   * Prepares a convolution, which has the bits of one {@link #gemm} for each span.
   *
   * <p>Experimental: it may change in a later release.
   *
   * @param weights {@code [taps, in, out]}
   * @param bias {@code [out]}, or null for none
   * @param leak the slope below zero, as in {@link #rectify}; 1 for a linear result
   */
  default Convolver convolver(Taps taps, float[] weights, float @Nullable [] bias, float leak) {
    return new ProductConvolver(this, taps, weights, bias, leak);
  }

  /**
   * Adds {@code xᵀx} of {@code x[rows, columns]} to {@code sum[columns, columns]}, on and below the
   * diagonal. What lies above it becomes meaningless.
   */
  default void addLowerProducts(float[] x, int rows, int columns, float[] sum) {
    // Whole tiles are six rows by up to 32 columns.
    for (int top = 0; top < columns; top += 48) {
      int band = Math.min(48, columns - top);
      int reach = Math.min(columns, (top + band + 31) / 32 * 32);
      gemm(band, reach, rows, x, top, 1, columns, x, 0, columns, sum, top * columns, columns, true);
    }
  }

  /**
   * {@link #LANES} small matrix products at once. Each matrix element is a run of {@code LANES}
   * floats, one per product; {@code c[m, n, LANES]} is dense and is replaced.
   */
  void laneGemm(
      int m,
      int n,
      int k,
      float[] a,
      int aAt,
      int aRow,
      int aColumn,
      float[] b,
      int bAt,
      int bRow,
      int bColumn,
      float[] c,
      int cAt);

  /** Writes the transpose of {@code x[rows, columns]} to {@code y}, a different array. */
  default void transpose(float[] x, int xAt, float[] y, int yAt, int rows, int columns) {
    int i = 0;
    // Four rows a pass write neighbouring values, which share a cache line and a bounds check.
    for (; i + 4 <= rows; i += 4) {
      int from = xAt + i * columns;
      for (int j = 0; j < columns; j++) {
        int to = yAt + j * rows + i;
        y[to] = x[from + j];
        y[to + 1] = x[from + columns + j];
        y[to + 2] = x[from + 2 * columns + j];
        y[to + 3] = x[from + 3 * columns + j];
      }
    }
    for (; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        y[yAt + j * rows + i] = x[xAt + i * columns + j];
      }
    }
  }

  /** {@code y[i, j] = x[i, j] op row[j]}; {@code x} and {@code y} both start at {@code at}. */
  void combineWithRow(
      Arithmetic op, float[] x, float[] y, int at, float[] row, int rowAt, int rows, int columns);

  /** {@code y[i, j] = x[i, j] op column[i]}. */
  void combineWithColumn(
      Arithmetic op, float[] x, float[] y, float[] column, int rows, int columns);

  /** Folds each column of {@code x[rows, columns]}, top to bottom, into {@code y[columns]}. */
  void reduceColumns(Reduction op, float[] x, int xAt, float[] y, int yAt, int rows, int columns);

  /** Folds each row of {@code x[rows, columns]} into {@code y[rows]}. */
  void reduceRows(Reduction op, float[] x, float[] y, int rows, int columns);

  /**
   * The derivative of a column maximum: adds {@code dy[j]} to {@code dx[i, j]} in the first row
   * where {@code x[i, j] == y[j]}. Spoils that part of {@code dy}.
   */
  void routeToMaxima(
      float[] x, float[] dx, int xAt, float[] y, float[] dy, int yAt, int rows, int columns);

  /** {@code y = exp(x)}: exactly 0 below -87, so never subnormal, and infinite above 88. */
  void exp(float[] x, float[] y, int count);

  /** Replaces each value, of a size below 1e19, by its asinh, within 2e-7 · (1 + the result). */
  default void asinh(float[] x, int at, int count) {
    for (int i = at; i < at + count; i++) {
      x[i] = Elementary.asinh(x[i]);
    }
  }

  /** {@code y = x Φ(x)}, the exact GELU; its derivative goes to {@code slope} if that is given. */
  void gelu(float[] x, float[] y, float @Nullable [] slope, int at, int count);

  /** {@code y = x} where {@code gate > 0}, else {@code leak * x}: a rectifier or its derivative. */
  void rectify(float[] gate, float[] x, float[] y, int at, int count, float leak);

  /**
   * Zeroes each value with probability {@code rate} and scales the rest by {@code 1 / (1 - rate)}.
   * Which ones depends on the seed and the index alone, and is the same for all kernels.
   */
  void dropout(float[] x, float[] y, int count, float rate, long seed);
}
