package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** Tiles of eight rows by one vector, for narrow layers on many rows, such as those on patches. */
final class TallTiles {
  static final int ROWS = 8;

  private TallTiles() {}

  /** For an {@code a} whose rows each lie in one run. */
  static void plain(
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
    FloatVector c0 = fromArray(FLOATS, start, startAt);
    FloatVector c1 = fromArray(FLOATS, start, startAt + startRow);
    FloatVector c2 = fromArray(FLOATS, start, startAt + 2 * startRow);
    FloatVector c3 = fromArray(FLOATS, start, startAt + 3 * startRow);
    FloatVector c4 = fromArray(FLOATS, start, startAt + 4 * startRow);
    FloatVector c5 = fromArray(FLOATS, start, startAt + 5 * startRow);
    FloatVector c6 = fromArray(FLOATS, start, startAt + 6 * startRow);
    FloatVector c7 = fromArray(FLOATS, start, startAt + 7 * startRow);
    for (int p = 0; p < k; p++) {
      FloatVector right = fromArray(FLOATS, b, bAt + p * bRow);
      c0 = broadcast(FLOATS, a[aAt + p]).fma(right, c0);
      c1 = broadcast(FLOATS, a[aAt + aRow + p]).fma(right, c1);
      c2 = broadcast(FLOATS, a[aAt + 2 * aRow + p]).fma(right, c2);
      c3 = broadcast(FLOATS, a[aAt + 3 * aRow + p]).fma(right, c3);
      c4 = broadcast(FLOATS, a[aAt + 4 * aRow + p]).fma(right, c4);
      c5 = broadcast(FLOATS, a[aAt + 5 * aRow + p]).fma(right, c5);
      c6 = broadcast(FLOATS, a[aAt + 6 * aRow + p]).fma(right, c6);
      c7 = broadcast(FLOATS, a[aAt + 7 * aRow + p]).fma(right, c7);
    }
    c0.intoArray(c, cAt);
    c1.intoArray(c, cAt + cRow);
    c2.intoArray(c, cAt + 2 * cRow);
    c3.intoArray(c, cAt + 3 * cRow);
    c4.intoArray(c, cAt + 4 * cRow);
    c5.intoArray(c, cAt + 5 * cRow);
    c6.intoArray(c, cAt + 6 * cRow);
    c7.intoArray(c, cAt + 7 * cRow);
  }

  /** For a transposed {@code a}. The first {@code done} lanes keep what {@code c} holds. */
  static void transposed(
      int done,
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
    FloatVector c0 = fromArray(FLOATS, start, startAt);
    FloatVector c1 = fromArray(FLOATS, start, startAt + startRow);
    FloatVector c2 = fromArray(FLOATS, start, startAt + 2 * startRow);
    FloatVector c3 = fromArray(FLOATS, start, startAt + 3 * startRow);
    FloatVector c4 = fromArray(FLOATS, start, startAt + 4 * startRow);
    FloatVector c5 = fromArray(FLOATS, start, startAt + 5 * startRow);
    FloatVector c6 = fromArray(FLOATS, start, startAt + 6 * startRow);
    FloatVector c7 = fromArray(FLOATS, start, startAt + 7 * startRow);
    for (int p = 0; p < k; p++) {
      FloatVector right = fromArray(FLOATS, b, bAt + p * bRow);
      int at = aAt + p * aColumn;
      c0 = broadcast(FLOATS, a[at]).fma(right, c0);
      c1 = broadcast(FLOATS, a[at + 1]).fma(right, c1);
      c2 = broadcast(FLOATS, a[at + 2]).fma(right, c2);
      c3 = broadcast(FLOATS, a[at + 3]).fma(right, c3);
      c4 = broadcast(FLOATS, a[at + 4]).fma(right, c4);
      c5 = broadcast(FLOATS, a[at + 5]).fma(right, c5);
      c6 = broadcast(FLOATS, a[at + 6]).fma(right, c6);
      c7 = broadcast(FLOATS, a[at + 7]).fma(right, c7);
    }
    VectorMask<Float> keep = fromArray(FLOATS, Lanes.INDICES, 0).lt((float) done);
    c0.blend(fromArray(FLOATS, c, cAt), keep).intoArray(c, cAt);
    c1.blend(fromArray(FLOATS, c, cAt + cRow), keep).intoArray(c, cAt + cRow);
    c2.blend(fromArray(FLOATS, c, cAt + 2 * cRow), keep).intoArray(c, cAt + 2 * cRow);
    c3.blend(fromArray(FLOATS, c, cAt + 3 * cRow), keep).intoArray(c, cAt + 3 * cRow);
    c4.blend(fromArray(FLOATS, c, cAt + 4 * cRow), keep).intoArray(c, cAt + 4 * cRow);
    c5.blend(fromArray(FLOATS, c, cAt + 5 * cRow), keep).intoArray(c, cAt + 5 * cRow);
    c6.blend(fromArray(FLOATS, c, cAt + 6 * cRow), keep).intoArray(c, cAt + 6 * cRow);
    c7.blend(fromArray(FLOATS, c, cAt + 7 * cRow), keep).intoArray(c, cAt + 7 * cRow);
  }
}
