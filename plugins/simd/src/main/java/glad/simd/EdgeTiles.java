package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * Partial tiles of a matrix product, for any layout of {@code a}. Missing rows repeat the last one,
 * which computes and stores the same values again.
 */
final class EdgeTiles {
  private EdgeTiles() {}

  /** Up to four rows by two vectors. */
  static void wide(
      int rows,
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
      float[] start,
      int startAt,
      int startRow) {
    int r1 = Math.min(1, rows - 1);
    int r2 = Math.min(2, rows - 1);
    int r3 = Math.min(3, rows - 1);
    FloatVector c00 = fromArray(FLOATS, start, startAt);
    FloatVector c01 = fromArray(FLOATS, start, startAt + WIDTH);
    FloatVector c10 = fromArray(FLOATS, start, startAt + r1 * startRow);
    FloatVector c11 = fromArray(FLOATS, start, startAt + r1 * startRow + WIDTH);
    FloatVector c20 = fromArray(FLOATS, start, startAt + r2 * startRow);
    FloatVector c21 = fromArray(FLOATS, start, startAt + r2 * startRow + WIDTH);
    FloatVector c30 = fromArray(FLOATS, start, startAt + r3 * startRow);
    FloatVector c31 = fromArray(FLOATS, start, startAt + r3 * startRow + WIDTH);
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * bRow);
      FloatVector b1 = fromArray(FLOATS, b, bAt + p * bRow + WIDTH);
      int at = aAt + p * aColumn;
      FloatVector left = broadcast(FLOATS, a[at]);
      c00 = left.fma(b0, c00);
      c01 = left.fma(b1, c01);
      left = broadcast(FLOATS, a[at + r1 * aRow]);
      c10 = left.fma(b0, c10);
      c11 = left.fma(b1, c11);
      left = broadcast(FLOATS, a[at + r2 * aRow]);
      c20 = left.fma(b0, c20);
      c21 = left.fma(b1, c21);
      left = broadcast(FLOATS, a[at + r3 * aRow]);
      c30 = left.fma(b0, c30);
      c31 = left.fma(b1, c31);
    }
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + WIDTH);
    c10.intoArray(c, cAt + r1 * cRow);
    c11.intoArray(c, cAt + r1 * cRow + WIDTH);
    c20.intoArray(c, cAt + r2 * cRow);
    c21.intoArray(c, cAt + r2 * cRow + WIDTH);
    c30.intoArray(c, cAt + r3 * cRow);
    c31.intoArray(c, cAt + r3 * cRow + WIDTH);
  }

  /** Up to four rows by one vector, whose first {@code done} lanes keep what {@code c} holds. */
  static void narrow(
      int rows,
      int done,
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
      float[] start,
      int startAt,
      int startRow) {
    int r1 = Math.min(1, rows - 1);
    int r2 = Math.min(2, rows - 1);
    int r3 = Math.min(3, rows - 1);
    FloatVector c00 = fromArray(FLOATS, start, startAt);
    FloatVector c10 = fromArray(FLOATS, start, startAt + r1 * startRow);
    FloatVector c20 = fromArray(FLOATS, start, startAt + r2 * startRow);
    FloatVector c30 = fromArray(FLOATS, start, startAt + r3 * startRow);
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * bRow);
      int at = aAt + p * aColumn;
      FloatVector left = broadcast(FLOATS, a[at]);
      c00 = left.fma(b0, c00);
      left = broadcast(FLOATS, a[at + r1 * aRow]);
      c10 = left.fma(b0, c10);
      left = broadcast(FLOATS, a[at + r2 * aRow]);
      c20 = left.fma(b0, c20);
      left = broadcast(FLOATS, a[at + r3 * aRow]);
      c30 = left.fma(b0, c30);
    }
    VectorMask<Float> keep = fromArray(FLOATS, Lanes.INDICES, 0).lt((float) done);
    c00.blend(fromArray(FLOATS, c, cAt), keep).intoArray(c, cAt);
    c10.blend(fromArray(FLOATS, c, cAt + r1 * cRow), keep).intoArray(c, cAt + r1 * cRow);
    c20.blend(fromArray(FLOATS, c, cAt + r2 * cRow), keep).intoArray(c, cAt + r2 * cRow);
    c30.blend(fromArray(FLOATS, c, cAt + r3 * cRow), keep).intoArray(c, cAt + r3 * cRow);
  }
}
