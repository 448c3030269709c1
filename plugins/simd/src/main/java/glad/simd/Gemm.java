package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static glad.tensor.kernel.Kernels.LANES;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/**
 * Cuts matrix products into tiles. Every tile computes each element as one chain of fused
 * multiply-adds in order of k, so neither the tiling nor the vector width changes a bit.
 */
final class Gemm {
  private static final float[] ZEROS = new float[4 * WIDTH];
  static final boolean MANY_REGISTERS =
      WIDTH == 16 || "aarch64".equals(System.getProperty("os.arch"));

  /** A panel of b this deep stays in the first cache, and a block of a this tall in the second. */
  private static final int DEPTH = 160;

  private static final int HEIGHT = 192;

  private Gemm() {}

  static void multiply(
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
    int dense = DenseTiles.COLUMNS;
    if (MANY_REGISTERS
        && n == dense
        && bRow == dense
        && cRow == dense
        && m % DenseTiles.ROWS == 0
        && k <= DEPTH
        && aRow == 1
        && aColumn == dense) {
      DenseTiles.multiplyTransposed(m, k, a, aAt, b, bAt, c, cAt, accumulate);
      return;
    }
    if (n < WIDTH && aRow == 1 && aColumn > 1 && m >= WIDTH) {
      // The transposed product has the same chains, and fills its vectors.
      float[] turned = new float[n * m];
      for (int j = 0; accumulate && j < n; j++) {
        for (int i = 0; i < m; i++) {
          turned[j * m + i] = c[cAt + i * cRow + j];
        }
      }
      multiply(n, m, k, b, bAt, 1, bRow, a, aAt, aColumn, turned, 0, m, true);
      for (int j = 0; j < n; j++) {
        for (int i = 0; i < m; i++) {
          c[cAt + i * cRow + j] = turned[j * m + i];
        }
      }
      return;
    }
    if (n < WIDTH) {
      float[] wideB = new float[k * WIDTH];
      float[] wideC = new float[m * WIDTH];
      copy(b, bAt, bRow, wideB, 0, WIDTH, k, n);
      copy(c, cAt, cRow, wideC, 0, WIDTH, accumulate ? m : 0, n);
      multiply(m, WIDTH, k, a, aAt, aRow, aColumn, wideB, 0, WIDTH, wideC, 0, WIDTH, true);
      copy(wideC, 0, WIDTH, c, cAt, cRow, m, n);
      return;
    }
    for (int i = 0; i < m; i += HEIGHT) {
      for (int p = 0; p == 0 || p < k; p += DEPTH) {
        block(
            Math.min(HEIGHT, m - i),
            n,
            Math.min(DEPTH, k - p),
            a,
            aAt + i * aRow + p * aColumn,
            aRow,
            aColumn,
            b,
            bAt + p * bRow,
            bRow,
            c,
            cAt + i * cRow,
            cRow,
            accumulate || p > 0);
      }
    }
  }

  private static void block(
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
    float[] start = accumulate ? c : ZEROS;
    int startRow = accumulate ? cRow : 0;
    boolean panel = !MANY_REGISTERS && bRow == PanelTile.COLUMNS;
    // Where the columns covered by four-vector tiles end, and how many rows those tiles cover.
    int widest = (MANY_REGISTERS || panel) && aColumn == 1 ? n - n % (4 * WIDTH) : 0;
    int height = panel ? 2 : 4;
    int tall = m - m % height;
    for (int j = 0; j < widest; j += 4 * WIDTH) {
      for (int i = 0; i < tall; i += height) {
        int at = cAt + i * cRow + j;
        if (panel) {
          PanelTile.twoRows(
              k,
              a,
              aAt + i * aRow,
              aRow,
              b,
              bAt + j,
              c,
              at,
              cRow,
              start,
              accumulate ? at : 0,
              startRow);
          continue;
        }
        Tiles.fourByFour(
            k,
            a,
            aAt + i * aRow,
            aRow,
            b,
            bAt + j,
            bRow,
            c,
            at,
            cRow,
            start,
            accumulate ? at : 0,
            startRow);
      }
    }
    // Two edge tiles of four beat a tile of six and one of two.
    int sixes =
        aColumn != 1 && aRow != 1 ? 0 : m % 6 == 1 || m % 6 == 2 ? m - m % 6 - 6 : m - m % 6;
    int j = 0;
    for (; j + 2 * WIDTH <= n; j += 2 * WIDTH) {
      int i = j < widest ? tall : 0;
      for (; j >= widest && i < sixes; i += 6) {
        int at = cAt + i * cRow + j;
        if (aColumn == 1) {
          Tiles.sixByTwo(
              k,
              a,
              aAt + i * aRow,
              aRow,
              b,
              bAt + j,
              bRow,
              c,
              at,
              cRow,
              start,
              accumulate ? at : 0,
              startRow);
        } else {
          Tiles.sixByTwoTransposed(
              k,
              a,
              aAt + i,
              aColumn,
              b,
              bAt + j,
              bRow,
              c,
              at,
              cRow,
              start,
              accumulate ? at : 0,
              startRow);
        }
      }
      for (; i < m; i += 4) {
        int at = cAt + i * cRow + j;
        EdgeTiles.wide(
            m - i,
            k,
            a,
            aAt + i * aRow,
            aRow,
            aColumn,
            b,
            bAt + j,
            bRow,
            c,
            at,
            cRow,
            start,
            accumulate ? at : 0,
            startRow);
      }
    }
    for (; j < n; j += WIDTH) {
      // The last vector steps back over finished columns: masked loads are slow on JDK 17.
      int from = Math.min(j, n - WIDTH);
      int i = 0;
      for (;
          (aRow == 1 || (aColumn == 1 && from == j)) && i + TallTiles.ROWS <= m;
          i += TallTiles.ROWS) {
        int at = cAt + i * cRow + from;
        int startAt = accumulate ? at : 0;
        if (aRow == 1) {
          TallTiles.transposed(
              j - from,
              k,
              a,
              aAt + i,
              aColumn,
              b,
              bAt + from,
              bRow,
              c,
              at,
              cRow,
              start,
              startAt,
              startRow);
        } else {
          TallTiles.plain(
              k,
              a,
              aAt + i * aRow,
              aRow,
              b,
              bAt + from,
              bRow,
              c,
              at,
              cRow,
              start,
              startAt,
              startRow);
        }
      }
      for (; i < m; i += 4) {
        int at = cAt + i * cRow + from;
        EdgeTiles.narrow(
            m - i,
            j - from,
            k,
            a,
            aAt + i * aRow,
            aRow,
            aColumn,
            b,
            bAt + from,
            bRow,
            c,
            at,
            cRow,
            start,
            accumulate ? at : 0,
            startRow);
      }
    }
  }

  static void multiplyLanes(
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
    for (int i = 0; i < m; i += 3) {
      for (int j = 0; j < n; j += 3) {
        for (int lane = 0; lane < LANES; lane += WIDTH) {
          laneTile(
              m - i,
              n - j,
              k,
              a,
              aAt + i * aRow + lane,
              aRow,
              aColumn,
              b,
              bAt + j * bColumn + lane,
              bRow,
              bColumn,
              c,
              cAt + (i * n + j) * LANES + lane,
              n * LANES);
        }
      }
    }
  }

  /** Up to three rows by three columns; missing ones repeat the last. */
  private static void laneTile(
      int rows,
      int columns,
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
      int cAt,
      int cRow) {
    int i1 = Math.min(1, rows - 1);
    int i2 = Math.min(2, rows - 1);
    int j1 = Math.min(1, columns - 1);
    int j2 = Math.min(2, columns - 1);
    FloatVector c00 = FloatVector.zero(FLOATS);
    FloatVector c01 = c00;
    FloatVector c02 = c00;
    FloatVector c10 = c00;
    FloatVector c11 = c00;
    FloatVector c12 = c00;
    FloatVector c20 = c00;
    FloatVector c21 = c00;
    FloatVector c22 = c00;
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * bRow);
      FloatVector b1 = fromArray(FLOATS, b, bAt + p * bRow + j1 * bColumn);
      FloatVector b2 = fromArray(FLOATS, b, bAt + p * bRow + j2 * bColumn);
      FloatVector left = fromArray(FLOATS, a, aAt + p * aColumn);
      c00 = left.fma(b0, c00);
      c01 = left.fma(b1, c01);
      c02 = left.fma(b2, c02);
      left = fromArray(FLOATS, a, aAt + p * aColumn + i1 * aRow);
      c10 = left.fma(b0, c10);
      c11 = left.fma(b1, c11);
      c12 = left.fma(b2, c12);
      left = fromArray(FLOATS, a, aAt + p * aColumn + i2 * aRow);
      c20 = left.fma(b0, c20);
      c21 = left.fma(b1, c21);
      c22 = left.fma(b2, c22);
    }
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + j1 * LANES);
    c02.intoArray(c, cAt + j2 * LANES);
    c10.intoArray(c, cAt + i1 * cRow);
    c11.intoArray(c, cAt + i1 * cRow + j1 * LANES);
    c12.intoArray(c, cAt + i1 * cRow + j2 * LANES);
    c20.intoArray(c, cAt + i2 * cRow);
    c21.intoArray(c, cAt + i2 * cRow + j1 * LANES);
    c22.intoArray(c, cAt + i2 * cRow + j2 * LANES);
  }

  static void copy(
      float[] from,
      int fromAt,
      int fromRow,
      float[] to,
      int toAt,
      int toRow,
      int rows,
      int columns) {
    for (int i = 0; i < rows; i++) {
      System.arraycopy(from, fromAt + i * fromRow, to, toAt + i * toRow, columns);
    }
  }
}
