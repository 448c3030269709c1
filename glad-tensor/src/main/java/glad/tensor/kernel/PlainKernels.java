package glad.tensor.kernel;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The reference kernels. They avoid {@code Math.fma}, which is very slow without the hardware. */
final class PlainKernels implements Kernels {
  static final Kernels INSTANCE = new PlainKernels();

  @Override
  public String name() {
    return "plain";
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
    for (int i = 0; i < m && !accumulate; i++) {
      Arrays.fill(c, cAt + i * cRow, cAt + i * cRow + n, 0);
    }
    int tiledRows = m - m % 3;
    int tiledColumns = n - n % 4;
    for (int i = 0; i < tiledRows; i += 3) {
      for (int j = 0; j < tiledColumns; j += 4) {
        tile(k, a, aAt + i * aRow, aRow, aColumn, b, bAt + j, bRow, c, cAt + i * cRow + j, cRow);
      }
    }
    for (int i = 0; i < m; i++) {
      int first = i < tiledRows ? tiledColumns : 0;
      for (int p = 0; p < k && first < n; p++) {
        float left = a[aAt + i * aRow + p * aColumn];
        for (int j = first; j < n; j++) {
          c[cAt + i * cRow + j] += left * b[bAt + p * bRow + j];
        }
      }
    }
  }

  /** Three rows by four columns, kept in registers: the same sums as the loop above, sooner. */
  private static void tile(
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
      int cRow) {
    float c00 = c[cAt];
    float c01 = c[cAt + 1];
    float c02 = c[cAt + 2];
    float c03 = c[cAt + 3];
    float c10 = c[cAt + cRow];
    float c11 = c[cAt + cRow + 1];
    float c12 = c[cAt + cRow + 2];
    float c13 = c[cAt + cRow + 3];
    float c20 = c[cAt + 2 * cRow];
    float c21 = c[cAt + 2 * cRow + 1];
    float c22 = c[cAt + 2 * cRow + 2];
    float c23 = c[cAt + 2 * cRow + 3];
    for (int p = 0; p < k; p++) {
      float a0 = a[aAt + p * aColumn];
      float a1 = a[aAt + p * aColumn + aRow];
      float a2 = a[aAt + p * aColumn + 2 * aRow];
      float right = b[bAt + p * bRow];
      c00 += a0 * right;
      c10 += a1 * right;
      c20 += a2 * right;
      right = b[bAt + p * bRow + 1];
      c01 += a0 * right;
      c11 += a1 * right;
      c21 += a2 * right;
      right = b[bAt + p * bRow + 2];
      c02 += a0 * right;
      c12 += a1 * right;
      c22 += a2 * right;
      right = b[bAt + p * bRow + 3];
      c03 += a0 * right;
      c13 += a1 * right;
      c23 += a2 * right;
    }
    c[cAt] = c00;
    c[cAt + 1] = c01;
    c[cAt + 2] = c02;
    c[cAt + 3] = c03;
    c[cAt + cRow] = c10;
    c[cAt + cRow + 1] = c11;
    c[cAt + cRow + 2] = c12;
    c[cAt + cRow + 3] = c13;
    c[cAt + 2 * cRow] = c20;
    c[cAt + 2 * cRow + 1] = c21;
    c[cAt + 2 * cRow + 2] = c22;
    c[cAt + 2 * cRow + 3] = c23;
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
    Arrays.fill(c, cAt, cAt + m * n * LANES, 0);
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        int out = cAt + (i * n + j) * LANES;
        for (int p = 0; p < k; p++) {
          int left = aAt + i * aRow + p * aColumn;
          int right = bAt + p * bRow + j * bColumn;
          for (int lane = 0; lane < LANES; lane++) {
            c[out + lane] += a[left + lane] * b[right + lane];
          }
        }
      }
    }
  }

  @Override
  public void combineWithRow(
      Arithmetic op, float[] x, float[] y, int at, float[] row, int rowAt, int rows, int columns) {
    for (int i = 0; i < rows; i++) {
      int start = at + i * columns;
      for (int j = 0; j < columns; j++) {
        y[start + j] = op.apply(x[start + j], row[rowAt + j]);
      }
    }
  }

  @Override
  public void combineWithColumn(
      Arithmetic op, float[] x, float[] y, float[] column, int rows, int columns) {
    for (int i = 0; i < rows; i++) {
      float operand = column[i];
      for (int j = i * columns; j < (i + 1) * columns; j++) {
        y[j] = op.apply(x[j], operand);
      }
    }
  }

  @Override
  public void reduceColumns(
      Reduction op, float[] x, int xAt, float[] y, int yAt, int rows, int columns) {
    Arrays.fill(y, yAt, yAt + columns, op.identity());
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        y[yAt + j] = op.apply(y[yAt + j], x[xAt + i * columns + j]);
      }
    }
  }

  @Override
  public void reduceRows(Reduction op, float[] x, float[] y, int rows, int columns) {
    for (int i = 0; i < rows; i++) {
      float folded = op.identity();
      for (int j = 0; j < columns; j++) {
        folded = op.apply(folded, x[i * columns + j]);
      }
      y[i] = folded;
    }
  }

  @Override
  public void routeToMaxima(
      float[] x, float[] dx, int xAt, float[] y, float[] dy, int yAt, int rows, int columns) {
    for (int j = 0; j < columns; j++) {
      for (int i = xAt + j; i < xAt + rows * columns; i += columns) {
        if (x[i] == y[yAt + j]) {
          dx[i] += dy[yAt + j];
          break;
        }
      }
    }
  }

  @Override
  public void exp(float[] x, float[] y, int count) {
    for (int i = 0; i < count; i++) {
      y[i] = Elementary.exp(x[i]);
    }
  }

  @Override
  public void gelu(float[] x, float[] y, float @Nullable [] slope, int at, int count) {
    for (int i = at; i < at + count; i++) {
      float value = x[i];
      float bell = Elementary.exp(-0.5f * value * value);
      // Abramowitz and Stegun 7.1.26, halved: the normal tail to 1e-7, sharing the density's exp.
      float t = 1 / (1 + 0.23164189f * Math.abs(value));
      float series = 0.5307027f * t - 0.72657603f;
      series = ((series * t + 0.7107069f) * t - 0.14224836f) * t + 0.1274148f;
      float tail = series * t * bell;
      float below = value > 0 ? 1 - tail : tail;
      y[i] = value * below;
      if (slope != null) {
        slope[i] = below + value * bell * 0.3989423f;
      }
    }
  }

  @Override
  public void rectify(float[] gate, float[] x, float[] y, int at, int count, float leak) {
    // A table, because a branch on random signs is mispredicted half of the time.
    float[] factors = {leak, 1};
    for (int i = at; i < at + count; i++) {
      int bits = Float.floatToRawIntBits(gate[i]);
      y[i] = x[i] * factors[(-bits & ~bits) >>> 31];
    }
  }

  @Override
  public void dropout(float[] x, float[] y, int count, float rate, long seed) {
    int threshold = (int) (rate * (1 << 24));
    float scale = 1 / (1 - rate);
    for (int i = 0; i < count; i++) {
      // MurmurHash3's finaliser on a counter, with half of the seed mixed in midway.
      int bits = i + (int) seed;
      bits = (bits ^ (bits >>> 16)) * 0x85ebca6b + (int) (seed >>> 32);
      bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
      bits = (bits ^ (bits >>> 16)) * 0x85ebca6b;
      y[i] = x[i] * ((bits >>> 8) < threshold ? 0 : scale);
    }
  }
}
