package glad.api.series;

/**
 * The inverse hyperbolic sine from its Taylor series at the nearest node. It is as close to the
 * truth as the logarithm's formula, within 1e-15, and several times faster.
 */
final class AsinhTable {
  private static final int NODES_PER_UNIT = 128;
  private static final int REACH = 16;
  private static final int TERMS = 6;
  private static final double[] SERIES = series();

  private AsinhTable() {}

  static double asinh(double x) {
    double size = Math.abs(x);
    if (!(size < REACH)) {
      return MarketWindow.asinh(x);
    }
    // Adding 1.5 * 2^52 rounds to the nearest node, and leaves its number in the low bits.
    double shifted = size * NODES_PER_UNIT + 0x1.8p52;
    int at = (int) Double.doubleToRawLongBits(shifted) * TERMS;
    double t = size - (shifted - 0x1.8p52) * (1.0 / NODES_PER_UNIT);
    double[] c = SERIES;
    double high = (c[at + 5] * t + c[at + 4]) * t + c[at + 3];
    return Math.copySign(((high * t + c[at + 2]) * t + c[at + 1]) * t + c[at], x);
  }

  /** {@code [node, term]}, by the recurrence that {@code (1 + x²) y'' + x y' = 0} gives. */
  private static double[] series() {
    double[] c = new double[(REACH * NODES_PER_UNIT + 1) * TERMS];
    for (int node = 0; node * TERMS < c.length; node++) {
      int at = node * TERMS;
      double x = (double) node / NODES_PER_UNIT;
      double square = 1 + x * x;
      c[at] = StrictMath.log(x + Math.sqrt(square));
      c[at + 1] = 1 / Math.sqrt(square);
      for (int n = 0; n + 2 < TERMS; n++) {
        c[at + n + 2] =
            -((n + 1) * (2 * n + 1) * x * c[at + n + 1] + n * n * c[at + n])
                / (square * (n + 1) * (n + 2));
      }
    }
    return c;
  }
}
