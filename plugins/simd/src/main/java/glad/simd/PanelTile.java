package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import jdk.incubator.vector.FloatVector;

/**
 * The tile for a panel: a dense {@code b} of exactly four vectors a row. The constant stride lets
 * C2 drop its bounds checks, and eight sums leave it no reason to spill with sixteen registers.
 */
final class PanelTile {
  static final int COLUMNS = 4 * WIDTH;

  private PanelTile() {}

  /** Two rows of {@code c = start + a b}. */
  static void twoRows(
      int k,
      float[] a,
      int aAt,
      int aRow,
      float[] b,
      int bAt,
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
    for (int p = 0; p < k; p++) {
      FloatVector b0 = fromArray(FLOATS, b, bAt + p * COLUMNS);
      FloatVector b1 = fromArray(FLOATS, b, bAt + p * COLUMNS + WIDTH);
      FloatVector b2 = fromArray(FLOATS, b, bAt + p * COLUMNS + 2 * WIDTH);
      FloatVector b3 = fromArray(FLOATS, b, bAt + p * COLUMNS + 3 * WIDTH);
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
    }
    c00.intoArray(c, cAt);
    c01.intoArray(c, cAt + WIDTH);
    c02.intoArray(c, cAt + 2 * WIDTH);
    c03.intoArray(c, cAt + 3 * WIDTH);
    c10.intoArray(c, cAt + cRow);
    c11.intoArray(c, cAt + cRow + WIDTH);
    c12.intoArray(c, cAt + cRow + 2 * WIDTH);
    c13.intoArray(c, cAt + cRow + 3 * WIDTH);
  }
}
