package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Convolver;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Reduction;
import glad.tensor.kernel.RowKernels;
import glad.tensor.kernel.SeriesKernels;
import glad.tensor.kernel.Taps;
import org.jspecify.annotations.Nullable;

/**
 * The kernels on the Vector API. The tail of an element-wise function is copied into one padded
 * vector and runs through the same code as the body, so that it gets the same bits.
 */
final class SimdKernels implements Kernels {
  private static final Kernels PLAIN = Kernels.plain();
  private static final int GELU_BLOCK = 512;

  /** The width is part of the name because it sets the order in which a row is summed. */
  @Override
  public String name() {
    return "simd-" + FLOATS.vectorBitSize();
  }

  @Override
  public SeriesKernels series() {
    return SimdSeriesKernels.INSTANCE;
  }

  @Override
  public RowKernels rows() {
    return SimdRowKernels.INSTANCE;
  }

  @Override
  public void gemm(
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
      boolean accumulate) {
    Gemm.multiply(m, n, k, a, aAt, aRow, aColumn, b, bAt, bRow, c, cAt, cRow, accumulate);
  }

  @Override
  public Convolver convolver(Taps taps, float[] weights, float @Nullable [] bias, float leak) {
    boolean denseInput = Gemm.MANY_REGISTERS && taps.in() == DenseTiles.COLUMNS;
    if (taps.out() < WIDTH) {
      // A dense tile is twice as wide as a narrow one, and still sooner.
      Convolver narrow =
          new NarrowConvolver(
              this, taps, weights, bias, leak, denseInput ? DenseTiles.COLUMNS : WIDTH);
      return !denseInput && PairedConvolver.fits(taps)
          ? new PairedConvolver(this, taps, weights, bias, leak, narrow)
          : narrow;
    }
    Convolver general = Kernels.super.convolver(taps, weights, bias, leak);
    return denseInput && taps.out() == DenseTiles.COLUMNS
        ? new DenseConvolver(taps, weights, bias, leak, general)
        : general;
  }

  @Override
  public void laneGemm(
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
      int cAt) {
    Gemm.multiplyLanes(m, n, k, a, aAt, aRow, aColumn, b, bAt, bRow, bColumn, c, cAt);
  }

  @Override
  public void combineWithRow(
      Arithmetic op, float[] x, float[] y, int at, float[] row, int rowAt, int rows, int columns) {
    Rows.combineWithRow(op, x, y, at, row, rowAt, rows, columns);
  }

  @Override
  public void combineWithColumn(
      Arithmetic op, float[] x, float[] y, float[] column, int rows, int columns) {
    Rows.combineWithColumn(op, x, y, column, rows, columns);
  }

  @Override
  public void reduceColumns(
      Reduction op, float[] x, int xAt, float[] y, int yAt, int rows, int columns) {
    if (columns < WIDTH && op == Reduction.SUM) {
      Rows.sumFewColumns(x, xAt, y, yAt, rows, columns);
    } else if (columns < WIDTH) {
      PLAIN.reduceColumns(op, x, xAt, y, yAt, rows, columns);
    } else {
      Rows.reduceColumns(op, x, xAt, y, yAt, rows, columns);
    }
  }

  @Override
  public void reduceRows(Reduction op, float[] x, float[] y, int rows, int columns) {
    if (columns < WIDTH) {
      PLAIN.reduceRows(op, x, y, rows, columns);
    } else {
      Rows.reduceRows(op, x, y, rows, columns);
    }
  }

  @Override
  public void routeToMaxima(
      float[] x, float[] dx, int xAt, float[] y, float[] dy, int yAt, int rows, int columns) {
    Rows.routeToMaxima(x, dx, xAt, y, dy, yAt, rows, columns);
  }

  @Override
  public void exp(float[] x, float[] y, int count) {
    int whole = FLOATS.loopBound(count);
    Functions.exp(x, y, whole);
    if (whole < count) {
      float[] tail = padded(x, whole, count);
      Functions.exp(tail, tail, WIDTH);
      System.arraycopy(tail, 0, y, whole, count - whole);
    }
  }

  @Override
  public void asinh(float[] x, int at, int count) {
    int end = at + FLOATS.loopBound(count);
    Functions.asinh(x, at, end);
    if (end < at + count) {
      float[] tail = padded(x, end, at + count);
      Functions.asinh(tail, 0, WIDTH);
      System.arraycopy(tail, 0, x, end, at + count - end);
    }
  }

  @Override
  public void gelu(float[] x, float[] y, float @Nullable [] slope, int at, int count) {
    int end = at + FLOATS.loopBound(count);
    float[] bells = new float[GELU_BLOCK];
    for (int from = at; from < end; from += GELU_BLOCK) {
      Functions.gelu(x, y, slope, from, Math.min(GELU_BLOCK, end - from), bells);
    }
    if (end < at + count) {
      float[] tail = padded(x, end, at + count);
      float[] slopes = new float[WIDTH];
      Functions.gelu(tail, tail, slopes, 0, WIDTH, bells);
      System.arraycopy(tail, 0, y, end, at + count - end);
      if (slope != null) {
        System.arraycopy(slopes, 0, slope, end, at + count - end);
      }
    }
  }

  @Override
  public void rectify(float[] gate, float[] x, float[] y, int at, int count, float leak) {
    int whole = FLOATS.loopBound(count);
    Functions.rectify(gate, x, y, at, whole, leak);
    if (whole < count) {
      PLAIN.rectify(gate, x, y, at + whole, count - whole, leak);
    }
  }

  @Override
  public void dropout(float[] x, float[] y, int count, float rate, long seed) {
    int whole = FLOATS.loopBound(count);
    Functions.dropout(x, y, whole, rate, (int) seed, (int) (seed >>> 32));
    if (whole < count) {
      float[] tail = padded(x, whole, count);
      Functions.dropout(tail, tail, WIDTH, rate, (int) seed + whole, (int) (seed >>> 32));
      System.arraycopy(tail, 0, y, whole, count - whole);
    }
  }

  private static float[] padded(float[] x, int from, int to) {
    float[] vector = new float[WIDTH];
    System.arraycopy(x, from, vector, 0, to - from);
    return vector;
  }
}
