package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/**
 * Full tiles of a matrix product, held in registers: {@code c = start + a b}. Each is written out,
 * with a single loop, because C2 boxes vectors that sit in arrays or cross calls or nested loops.
 */
final class Tiles {
  private Tiles() {}

  /** Six rows by two vectors: the most that sixteen registers hold. */
  static void sixByTwo(
      int k,
      float[] a,
      int aAt,
      int aRow,
      float[] b,
      int bAt,
      int bRow,
      float[] c,
      int cAt,
      int cRow,
      float[] start,
      int startAt,
      int startRow) {
    FloatVector c00 = fromArray(FLOATS, start, startAt);
    FloatVector c01 = fromArray(FLOATS, start, startAt + WIDTH);
    FloatVector c10 = fromArray(FLOATS, start, startAt + startRow);
    FloatVector c11 = fromArray(FLOATS, start, startAt + startRow + WIDTH);
    FloatVector c20 = fromArray(FLOATS, start, startAt + 2 * startRow);
    FloatVector c21 = fromArray(FLOATS, start, startAt + 2 * startRow + WIDTH);
    FloatVector c30 = fromArray(FLOATS, start, startAt + 3 * startRow);
    FloatVector c31 = fromArray(FLOATS, start, startAt + 3 * startRow + WIDTH);
    FloatVector c40 = fromArray(FLOATS, start, startAt + 4 * startRow);
    FloatVector c41 = fromArray(FLOATS, start, startAt + 4 * startRow + WIDTH);
    FloatVector c50 = fromArray(FLOATS, start, startAt + 5 * startRow);
    FloatVector c51 = fromArray(FLOATS, start, startAt + 5 * startRow + WIDTH);
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * bRow);
      FloatVector b1 = fromArray(FLOATS, b, bAt + p * bRow + WIDTH);
      FloatVector left = broadcast(FLOATS, a[aAt + p]);
      c00 = left.fma(b0, c00);
      c01 = left.fma(b1, c01);
      left = broadcast(FLOATS, a[aAt + aRow + p]);
      c10 = left.fma(b0, c10);
      c11 = left.fma(b1, c11);
      left = broadcast(FLOATS, a[aAt + 2 * aRow + p]);
      c20 = left.fma(b0, c20);
      c21 = left.fma(b1, c21);
      left = broadcast(FLOATS, a[aAt + 3 * aRow + p]);
      c30 = left.fma(b0, c30);
      c31 = left.fma(b1, c31);
      left = broadcast(FLOATS, a[aAt + 4 * aRow + p]);
      c40 = left.fma(b0, c40);
      c41 = left.fma(b1, c41);
      left = broadcast(FLOATS, a[aAt + 5 * aRow + p]);
      c50 = left.fma(b0, c50);
      c51 = left.fma(b1, c51);
    }
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + WIDTH);
    c10.intoArray(c, cAt + cRow);
    c11.intoArray(c, cAt + cRow + WIDTH);
    c20.intoArray(c, cAt + 2 * cRow);
    c21.intoArray(c, cAt + 2 * cRow + WIDTH);
    c30.intoArray(c, cAt + 3 * cRow);
    c31.intoArray(c, cAt + 3 * cRow + WIDTH);
    c40.intoArray(c, cAt + 4 * cRow);
    c41.intoArray(c, cAt + 4 * cRow + WIDTH);
    c50.intoArray(c, cAt + 5 * cRow);
    c51.intoArray(c, cAt + 5 * cRow + WIDTH);
  }

  /** The same for a transposed {@code a}, whose adjacent values share their bounds checks. */
  static void sixByTwoTransposed(
      int k,
      float[] a,
      int aAt,
      int aColumn,
      float[] b,
      int bAt,
      int bRow,
      float[] c,
      int cAt,
      int cRow,
      float[] start,
      int startAt,
      int startRow) {
    FloatVector c00 = fromArray(FLOATS, start, startAt);
    FloatVector c01 = fromArray(FLOATS, start, startAt + WIDTH);
    FloatVector c10 = fromArray(FLOATS, start, startAt + startRow);
    FloatVector c11 = fromArray(FLOATS, start, startAt + startRow + WIDTH);
    FloatVector c20 = fromArray(FLOATS, start, startAt + 2 * startRow);
    FloatVector c21 = fromArray(FLOATS, start, startAt + 2 * startRow + WIDTH);
    FloatVector c30 = fromArray(FLOATS, start, startAt + 3 * startRow);
    FloatVector c31 = fromArray(FLOATS, start, startAt + 3 * startRow + WIDTH);
    FloatVector c40 = fromArray(FLOATS, start, startAt + 4 * startRow);
    FloatVector c41 = fromArray(FLOATS, start, startAt + 4 * startRow + WIDTH);
    FloatVector c50 = fromArray(FLOATS, start, startAt + 5 * startRow);
    FloatVector c51 = fromArray(FLOATS, start, startAt + 5 * startRow + WIDTH);
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * bRow);
      FloatVector b1 = fromArray(FLOATS, b, bAt + p * bRow + WIDTH);
      int at = aAt + p * aColumn;
      FloatVector left = broadcast(FLOATS, a[at]);
      c00 = left.fma(b0, c00);
      c01 = left.fma(b1, c01);
      left = broadcast(FLOATS, a[at + 1]);
      c10 = left.fma(b0, c10);
      c11 = left.fma(b1, c11);
      left = broadcast(FLOATS, a[at + 2]);
      c20 = left.fma(b0, c20);
      c21 = left.fma(b1, c21);
      left = broadcast(FLOATS, a[at + 3]);
      c30 = left.fma(b0, c30);
      c31 = left.fma(b1, c31);
      left = broadcast(FLOATS, a[at + 4]);
      c40 = left.fma(b0, c40);
      c41 = left.fma(b1, c41);
      left = broadcast(FLOATS, a[at + 5]);
      c50 = left.fma(b0, c50);
      c51 = left.fma(b1, c51);
    }
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + WIDTH);
    c10.intoArray(c, cAt + cRow);
    c11.intoArray(c, cAt + cRow + WIDTH);
    c20.intoArray(c, cAt + 2 * cRow);
    c21.intoArray(c, cAt + 2 * cRow + WIDTH);
    c30.intoArray(c, cAt + 3 * cRow);
    c31.intoArray(c, cAt + 3 * cRow + WIDTH);
    c40.intoArray(c, cAt + 4 * cRow);
    c41.intoArray(c, cAt + 4 * cRow + WIDTH);
    c50.intoArray(c, cAt + 5 * cRow);
    c51.intoArray(c, cAt + 5 * cRow + WIDTH);
  }

  /** Four rows by four vectors, for processors with thirty-two registers. */
  static void fourByFour(
      int k,
      float[] a,
      int aAt,
      int aRow,
      float[] b,
      int bAt,
      int bRow,
      float[] c,
      int cAt,
      int cRow,
      float[] start,
      int startAt,
      int startRow) {
    FloatVector c00 = fromArray(FLOATS, start, startAt);
    FloatVector c01 = fromArray(FLOATS, start, startAt + WIDTH);
    FloatVector c02 = fromArray(FLOATS, start, startAt + 2 * WIDTH);
    FloatVector c03 = fromArray(FLOATS, start, startAt + 3 * WIDTH);
    FloatVector c10 = fromArray(FLOATS, start, startAt + startRow);
    FloatVector c11 = fromArray(FLOATS, start, startAt + startRow + WIDTH);
    FloatVector c12 = fromArray(FLOATS, start, startAt + startRow + 2 * WIDTH);
    FloatVector c13 = fromArray(FLOATS, start, startAt + startRow + 3 * WIDTH);
    FloatVector c20 = fromArray(FLOATS, start, startAt + 2 * startRow);
    FloatVector c21 = fromArray(FLOATS, start, startAt + 2 * startRow + WIDTH);
    FloatVector c22 = fromArray(FLOATS, start, startAt + 2 * startRow + 2 * WIDTH);
    FloatVector c23 = fromArray(FLOATS, start, startAt + 2 * startRow + 3 * WIDTH);
    FloatVector c30 = fromArray(FLOATS, start, startAt + 3 * startRow);
    FloatVector c31 = fromArray(FLOATS, start, startAt + 3 * startRow + WIDTH);
    FloatVector c32 = fromArray(FLOATS, start, startAt + 3 * startRow + 2 * WIDTH);
    FloatVector c33 = fromArray(FLOATS, start, startAt + 3 * startRow + 3 * WIDTH);
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * bRow);
      FloatVector b1 = fromArray(FLOATS, b, bAt + p * bRow + WIDTH);
      FloatVector b2 = fromArray(FLOATS, b, bAt + p * bRow + 2 * WIDTH);
      FloatVector b3 = fromArray(FLOATS, b, bAt + p * bRow + 3 * WIDTH);
      FloatVector left = broadcast(FLOATS, a[aAt + p]);
      c00 = left.fma(b0, c00);
      c01 = left.fma(b1, c01);
      c02 = left.fma(b2, c02);
      c03 = left.fma(b3, c03);
      left = broadcast(FLOATS, a[aAt + aRow + p]);
      c10 = left.fma(b0, c10);
      c11 = left.fma(b1, c11);
      c12 = left.fma(b2, c12);
      c13 = left.fma(b3, c13);
      left = broadcast(FLOATS, a[aAt + 2 * aRow + p]);
      c20 = left.fma(b0, c20);
      c21 = left.fma(b1, c21);
      c22 = left.fma(b2, c22);
      c23 = left.fma(b3, c23);
      left = broadcast(FLOATS, a[aAt + 3 * aRow + p]);
      c30 = left.fma(b0, c30);
      c31 = left.fma(b1, c31);
      c32 = left.fma(b2, c32);
      c33 = left.fma(b3, c33);
    }
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + WIDTH);
    c02.intoArray(c, cAt + 2 * WIDTH);
    c03.intoArray(c, cAt + 3 * WIDTH);
    c10.intoArray(c, cAt + cRow);
    c11.intoArray(c, cAt + cRow + WIDTH);
    c12.intoArray(c, cAt + cRow + 2 * WIDTH);
    c13.intoArray(c, cAt + cRow + 3 * WIDTH);
    c20.intoArray(c, cAt + 2 * cRow);
    c21.intoArray(c, cAt + 2 * cRow + WIDTH);
    c22.intoArray(c, cAt + 2 * cRow + 2 * WIDTH);
    c23.intoArray(c, cAt + 2 * cRow + 3 * WIDTH);
    c30.intoArray(c, cAt + 3 * cRow);
    c31.intoArray(c, cAt + 3 * cRow + WIDTH);
    c32.intoArray(c, cAt + 3 * cRow + 2 * WIDTH);
    c33.intoArray(c, cAt + 3 * cRow + 3 * WIDTH);
  }
}
