package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/**
 * Products of matrices that all have exactly two vectors a row, as in a network of width 32 under
 * AVX-512. Constant strides let C2 drop its bounds checks. It takes thirty-two registers.
 */
final class DenseTiles {
  static final int COLUMNS = 2 * WIDTH;
  static final int ROWS = 8;
  private static final float[] ZEROS = new float[ROWS * COLUMNS];

  private DenseTiles() {}

  /** Needs at least {@link #ROWS} rows: the last tile steps back, and stores only its new ones. */
  static void multiply(
      int m,
      int k,
      float[] a,
      int aAt,
      boolean transposed,
      float[] b,
      int bAt,
      float[] c,
      int cAt,
      boolean accumulate) {
    float[] start = accumulate ? c : ZEROS;
    for (int i = 0; i < m; i += ROWS) {
      int row = Math.min(i, m - ROWS);
      int at = cAt + row * COLUMNS;
      if (transposed) {
        ofColumns(i - row, k, a, aAt + row, b, bAt, c, at, start, accumulate ? at : 0);
      } else {
        ofRows(i - row, k, a, aAt + row * COLUMNS, b, bAt, c, at, start, accumulate ? at : 0);
      }
    }
  }

  /** Eight rows of {@code c = start + a b}, of which the first {@code done} are not stored. */
  private static void ofRows(
      int done,
      int k,
      float[] a,
      int aAt,
      float[] b,
      int bAt,
      float[] c,
      int cAt,
      float[] start,
      int startAt) {
    FloatVector c00 = fromArray(FLOATS, start, startAt);
    FloatVector c01 = fromArray(FLOATS, start, startAt + WIDTH);
    FloatVector c10 = fromArray(FLOATS, start, startAt + COLUMNS);
    FloatVector c11 = fromArray(FLOATS, start, startAt + COLUMNS + WIDTH);
    FloatVector c20 = fromArray(FLOATS, start, startAt + 2 * COLUMNS);
    FloatVector c21 = fromArray(FLOATS, start, startAt + 2 * COLUMNS + WIDTH);
    FloatVector c30 = fromArray(FLOATS, start, startAt + 3 * COLUMNS);
    FloatVector c31 = fromArray(FLOATS, start, startAt + 3 * COLUMNS + WIDTH);
    FloatVector c40 = fromArray(FLOATS, start, startAt + 4 * COLUMNS);
    FloatVector c41 = fromArray(FLOATS, start, startAt + 4 * COLUMNS + WIDTH);
    FloatVector c50 = fromArray(FLOATS, start, startAt + 5 * COLUMNS);
    FloatVector c51 = fromArray(FLOATS, start, startAt + 5 * COLUMNS + WIDTH);
    FloatVector c60 = fromArray(FLOATS, start, startAt + 6 * COLUMNS);
    FloatVector c61 = fromArray(FLOATS, start, startAt + 6 * COLUMNS + WIDTH);
    FloatVector c70 = fromArray(FLOATS, start, startAt + 7 * COLUMNS);
    FloatVector c71 = fromArray(FLOATS, start, startAt + 7 * COLUMNS + WIDTH);
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * COLUMNS);
      FloatVector b1 = fromArray(FLOATS, b, bAt + p * COLUMNS + WIDTH);
      FloatVector left = broadcast(FLOATS, a[aAt + p]);
      c00 = left.fma(b0, c00);
      c01 = left.fma(b1, c01);
      left = broadcast(FLOATS, a[aAt + p + COLUMNS]);
      c10 = left.fma(b0, c10);
      c11 = left.fma(b1, c11);
      left = broadcast(FLOATS, a[aAt + p + 2 * COLUMNS]);
      c20 = left.fma(b0, c20);
      c21 = left.fma(b1, c21);
      left = broadcast(FLOATS, a[aAt + p + 3 * COLUMNS]);
      c30 = left.fma(b0, c30);
      c31 = left.fma(b1, c31);
      left = broadcast(FLOATS, a[aAt + p + 4 * COLUMNS]);
      c40 = left.fma(b0, c40);
      c41 = left.fma(b1, c41);
      left = broadcast(FLOATS, a[aAt + p + 5 * COLUMNS]);
      c50 = left.fma(b0, c50);
      c51 = left.fma(b1, c51);
      left = broadcast(FLOATS, a[aAt + p + 6 * COLUMNS]);
      c60 = left.fma(b0, c60);
      c61 = left.fma(b1, c61);
      left = broadcast(FLOATS, a[aAt + p + 7 * COLUMNS]);
      c70 = left.fma(b0, c70);
      c71 = left.fma(b1, c71);
    }
    if (done <= 0) {
      c00.intoArray(c, cAt);
      c01.intoArray(c, cAt + WIDTH);
    }
    if (done <= 1) {
      c10.intoArray(c, cAt + COLUMNS);
      c11.intoArray(c, cAt + COLUMNS + WIDTH);
    }
    if (done <= 2) {
      c20.intoArray(c, cAt + 2 * COLUMNS);
      c21.intoArray(c, cAt + 2 * COLUMNS + WIDTH);
    }
    if (done <= 3) {
      c30.intoArray(c, cAt + 3 * COLUMNS);
      c31.intoArray(c, cAt + 3 * COLUMNS + WIDTH);
    }
    if (done <= 4) {
      c40.intoArray(c, cAt + 4 * COLUMNS);
      c41.intoArray(c, cAt + 4 * COLUMNS + WIDTH);
    }
    if (done <= 5) {
      c50.intoArray(c, cAt + 5 * COLUMNS);
      c51.intoArray(c, cAt + 5 * COLUMNS + WIDTH);
    }
    if (done <= 6) {
      c60.intoArray(c, cAt + 6 * COLUMNS);
      c61.intoArray(c, cAt + 6 * COLUMNS + WIDTH);
    }
    c70.intoArray(c, cAt + 7 * COLUMNS);
    c71.intoArray(c, cAt + 7 * COLUMNS + WIDTH);
  }

  /** The same for a transposed {@code a}. */
  private static void ofColumns(
      int done,
      int k,
      float[] a,
      int aAt,
      float[] b,
      int bAt,
      float[] c,
      int cAt,
      float[] start,
      int startAt) {
    FloatVector c00 = fromArray(FLOATS, start, startAt);
    FloatVector c01 = fromArray(FLOATS, start, startAt + WIDTH);
    FloatVector c10 = fromArray(FLOATS, start, startAt + COLUMNS);
    FloatVector c11 = fromArray(FLOATS, start, startAt + COLUMNS + WIDTH);
    FloatVector c20 = fromArray(FLOATS, start, startAt + 2 * COLUMNS);
    FloatVector c21 = fromArray(FLOATS, start, startAt + 2 * COLUMNS + WIDTH);
    FloatVector c30 = fromArray(FLOATS, start, startAt + 3 * COLUMNS);
    FloatVector c31 = fromArray(FLOATS, start, startAt + 3 * COLUMNS + WIDTH);
    FloatVector c40 = fromArray(FLOATS, start, startAt + 4 * COLUMNS);
    FloatVector c41 = fromArray(FLOATS, start, startAt + 4 * COLUMNS + WIDTH);
    FloatVector c50 = fromArray(FLOATS, start, startAt + 5 * COLUMNS);
    FloatVector c51 = fromArray(FLOATS, start, startAt + 5 * COLUMNS + WIDTH);
    FloatVector c60 = fromArray(FLOATS, start, startAt + 6 * COLUMNS);
    FloatVector c61 = fromArray(FLOATS, start, startAt + 6 * COLUMNS + WIDTH);
    FloatVector c70 = fromArray(FLOATS, start, startAt + 7 * COLUMNS);
    FloatVector c71 = fromArray(FLOATS, start, startAt + 7 * COLUMNS + WIDTH);
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * COLUMNS);
      FloatVector b1 = fromArray(FLOATS, b, bAt + p * COLUMNS + WIDTH);
      FloatVector left = broadcast(FLOATS, a[aAt + p * COLUMNS]);
      c00 = left.fma(b0, c00);
      c01 = left.fma(b1, c01);
      left = broadcast(FLOATS, a[aAt + p * COLUMNS + 1]);
      c10 = left.fma(b0, c10);
      c11 = left.fma(b1, c11);
      left = broadcast(FLOATS, a[aAt + p * COLUMNS + 2]);
      c20 = left.fma(b0, c20);
      c21 = left.fma(b1, c21);
      left = broadcast(FLOATS, a[aAt + p * COLUMNS + 3]);
      c30 = left.fma(b0, c30);
      c31 = left.fma(b1, c31);
      left = broadcast(FLOATS, a[aAt + p * COLUMNS + 4]);
      c40 = left.fma(b0, c40);
      c41 = left.fma(b1, c41);
      left = broadcast(FLOATS, a[aAt + p * COLUMNS + 5]);
      c50 = left.fma(b0, c50);
      c51 = left.fma(b1, c51);
      left = broadcast(FLOATS, a[aAt + p * COLUMNS + 6]);
      c60 = left.fma(b0, c60);
      c61 = left.fma(b1, c61);
      left = broadcast(FLOATS, a[aAt + p * COLUMNS + 7]);
      c70 = left.fma(b0, c70);
      c71 = left.fma(b1, c71);
    }
    if (done <= 0) {
      c00.intoArray(c, cAt);
      c01.intoArray(c, cAt + WIDTH);
    }
    if (done <= 1) {
      c10.intoArray(c, cAt + COLUMNS);
      c11.intoArray(c, cAt + COLUMNS + WIDTH);
    }
    if (done <= 2) {
      c20.intoArray(c, cAt + 2 * COLUMNS);
      c21.intoArray(c, cAt + 2 * COLUMNS + WIDTH);
    }
    if (done <= 3) {
      c30.intoArray(c, cAt + 3 * COLUMNS);
      c31.intoArray(c, cAt + 3 * COLUMNS + WIDTH);
    }
    if (done <= 4) {
      c40.intoArray(c, cAt + 4 * COLUMNS);
      c41.intoArray(c, cAt + 4 * COLUMNS + WIDTH);
    }
    if (done <= 5) {
      c50.intoArray(c, cAt + 5 * COLUMNS);
      c51.intoArray(c, cAt + 5 * COLUMNS + WIDTH);
    }
    if (done <= 6) {
      c60.intoArray(c, cAt + 6 * COLUMNS);
      c61.intoArray(c, cAt + 6 * COLUMNS + WIDTH);
    }
    c70.intoArray(c, cAt + 7 * COLUMNS);
    c71.intoArray(c, cAt + 7 * COLUMNS + WIDTH);
  }
}
