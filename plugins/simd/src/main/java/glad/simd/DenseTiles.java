package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;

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

  /** {@code c = aᵀ b}, with a multiple of {@link #ROWS} rows. */
  static void multiplyTransposed(
      int m,
      int k,
      float[] a,
      int aAt,
      float[] b,
      int bAt,
      float[] c,
      int cAt,
      boolean accumulate) {
    float[] start = accumulate ? c : ZEROS;
    for (int row = 0; row < m; row += ROWS) {
      int at = cAt + row * COLUMNS;
      ofColumns(k, a, aAt + row, b, bAt, c, at, start, accumulate ? at : 0);
    }
  }

  /**
   * Eight rows of {@code c = rectify(start + Σ a b)}, over some taps that each have their offsets.
   */
  static void ofTaps(
      int taps,
      float[] a,
      int aAt,
      int[] aOffsets,
      float[] b,
      int[] bOffsets,
      float[] start,
      int startAt,
      float leak,
      float[] c,
      int cAt) {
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
    int at = 0;
    int bAt = 0;
    for (int p = 0; p < taps * COLUMNS; p++, at++, bAt += COLUMNS) {
      if ((p & (COLUMNS - 1)) == 0) {
        at = aAt + aOffsets[p / COLUMNS];
        bAt = bOffsets[p / COLUMNS];
      }
      FloatVector b0 = fromArray(FLOATS, b, bAt);
      FloatVector b1 = fromArray(FLOATS, b, bAt + WIDTH);
      FloatVector left = broadcast(FLOATS, a[at]);
      c00 = left.fma(b0, c00);
      c01 = left.fma(b1, c01);
      left = broadcast(FLOATS, a[at + COLUMNS]);
      c10 = left.fma(b0, c10);
      c11 = left.fma(b1, c11);
      left = broadcast(FLOATS, a[at + 2 * COLUMNS]);
      c20 = left.fma(b0, c20);
      c21 = left.fma(b1, c21);
      left = broadcast(FLOATS, a[at + 3 * COLUMNS]);
      c30 = left.fma(b0, c30);
      c31 = left.fma(b1, c31);
      left = broadcast(FLOATS, a[at + 4 * COLUMNS]);
      c40 = left.fma(b0, c40);
      c41 = left.fma(b1, c41);
      left = broadcast(FLOATS, a[at + 5 * COLUMNS]);
      c50 = left.fma(b0, c50);
      c51 = left.fma(b1, c51);
      left = broadcast(FLOATS, a[at + 6 * COLUMNS]);
      c60 = left.fma(b0, c60);
      c61 = left.fma(b1, c61);
      left = broadcast(FLOATS, a[at + 7 * COLUMNS]);
      c70 = left.fma(b0, c70);
      c71 = left.fma(b1, c71);
    }
    FloatVector slope = broadcast(FLOATS, leak);
    FloatVector zero = FloatVector.zero(FLOATS);
    c00.mul(slope).blend(c00, c00.compare(GT, zero)).intoArray(c, cAt);
    c01.mul(slope).blend(c01, c01.compare(GT, zero)).intoArray(c, cAt + WIDTH);
    c10.mul(slope).blend(c10, c10.compare(GT, zero)).intoArray(c, cAt + COLUMNS);
    c11.mul(slope).blend(c11, c11.compare(GT, zero)).intoArray(c, cAt + COLUMNS + WIDTH);
    c20.mul(slope).blend(c20, c20.compare(GT, zero)).intoArray(c, cAt + 2 * COLUMNS);
    c21.mul(slope).blend(c21, c21.compare(GT, zero)).intoArray(c, cAt + 2 * COLUMNS + WIDTH);
    c30.mul(slope).blend(c30, c30.compare(GT, zero)).intoArray(c, cAt + 3 * COLUMNS);
    c31.mul(slope).blend(c31, c31.compare(GT, zero)).intoArray(c, cAt + 3 * COLUMNS + WIDTH);
    c40.mul(slope).blend(c40, c40.compare(GT, zero)).intoArray(c, cAt + 4 * COLUMNS);
    c41.mul(slope).blend(c41, c41.compare(GT, zero)).intoArray(c, cAt + 4 * COLUMNS + WIDTH);
    c50.mul(slope).blend(c50, c50.compare(GT, zero)).intoArray(c, cAt + 5 * COLUMNS);
    c51.mul(slope).blend(c51, c51.compare(GT, zero)).intoArray(c, cAt + 5 * COLUMNS + WIDTH);
    c60.mul(slope).blend(c60, c60.compare(GT, zero)).intoArray(c, cAt + 6 * COLUMNS);
    c61.mul(slope).blend(c61, c61.compare(GT, zero)).intoArray(c, cAt + 6 * COLUMNS + WIDTH);
    c70.mul(slope).blend(c70, c70.compare(GT, zero)).intoArray(c, cAt + 7 * COLUMNS);
    c71.mul(slope).blend(c71, c71.compare(GT, zero)).intoArray(c, cAt + 7 * COLUMNS + WIDTH);
  }

  /** Eight rows of {@code c = start + aᵀ b}. */
  private static void ofColumns(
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
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + WIDTH);
    c10.intoArray(c, cAt + COLUMNS);
    c11.intoArray(c, cAt + COLUMNS + WIDTH);
    c20.intoArray(c, cAt + 2 * COLUMNS);
    c21.intoArray(c, cAt + 2 * COLUMNS + WIDTH);
    c30.intoArray(c, cAt + 3 * COLUMNS);
    c31.intoArray(c, cAt + 3 * COLUMNS + WIDTH);
    c40.intoArray(c, cAt + 4 * COLUMNS);
    c41.intoArray(c, cAt + 4 * COLUMNS + WIDTH);
    c50.intoArray(c, cAt + 5 * COLUMNS);
    c51.intoArray(c, cAt + 5 * COLUMNS + WIDTH);
    c60.intoArray(c, cAt + 6 * COLUMNS);
    c61.intoArray(c, cAt + 6 * COLUMNS + WIDTH);
    c70.intoArray(c, cAt + 7 * COLUMNS);
    c71.intoArray(c, cAt + 7 * COLUMNS + WIDTH);
  }
}
