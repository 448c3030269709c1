package glad.tensor.kernel;

/**
 * Elementary functions to float precision, from arithmetic alone. {@code Math}'s versions may
 * change bits once they are compiled, and {@code StrictMath}'s are several times slower.
 */
public final class Elementary {
  private static final double LN_2 = 0.6931471805599453;

  private Elementary() {}

  /** The exponential: exactly 0 below -87, and infinite above 88. */
  public static float exp(float x) {
    if (x < -87) {
      return 0;
    }
    if (x > 88) {
      return Float.POSITIVE_INFINITY;
    }
    // x = n ln 2 + r. Adding 1.5 * 2^23 rounds n and leaves it in the low bits.
    float shifted = x * 1.442695f + 0x1.8p23f;
    float n = shifted - 0x1.8p23f;
    float r = x - n * 0x1.63p-1f + n * 2.1219444e-4f;
    float series = (r * (1f / 5040) + 1f / 720) * r + 1f / 120;
    series = ((series * r + 1f / 24) * r + 1f / 6) * r + 0.5f;
    float power = Float.intBitsToFloat((Float.floatToRawIntBits(shifted) + 127) << 23);
    return (series * r * r + r + 1) * power;
  }

  /** The natural logarithm, to a relative error of 1e-9. */
  public static double log(double x) {
    if (!(x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE)) {
      return StrictMath.log(x);
    }
    // x = m 2^e with m within a factor √2 of 1; then ln m = 2 atanh((m - 1) / (m + 1)).
    long bits = Double.doubleToRawLongBits(x);
    long e = (bits - 0x3fe6a09e667f3bcdL) >> 52;
    double m = Double.longBitsToDouble(bits - (e << 52));
    double s = (m - 1) / (m + 1);
    double z = s * s;
    double series = ((((z * (1.0 / 11) + 1.0 / 9) * z + 1.0 / 7) * z + 0.2) * z + 1.0 / 3) * z + 1;
    return (double) e * LN_2 + 2 * s * series;
  }

  /** {@code ln(1 + exp(x))}, without overflow. */
  public static float softplus(float x) {
    double small = exp(-Math.abs(x));
    return (float) (Math.max(x, 0) + (small < 1e-8 ? small : log(1 + small)));
  }

  /** The hyperbolic sine. */
  public static float sinh(float x) {
    if (Math.abs(x) < 0.5f) {
      float z = x * x;
      return x + x * z * (1f / 6 + z * (1f / 120 + z * (1f / 5040)));
    }
    float grown = exp(Math.abs(x));
    return Math.copySign(0.5f * (grown - 1 / grown), x);
  }

  /** The inverse hyperbolic sine. */
  public static float asinh(float x) {
    double size = Math.abs(x);
    return size < 1e-4 ? x : Math.copySign((float) log(size + Math.sqrt(size * size + 1)), x);
  }

  /** The angle of a point other than the origin, in (-π, π]; a {@code y} of -0 counts as +0. */
  public static float atan2(float y, float x) {
    double across = Math.abs(x);
    double up = Math.abs(y);
    double ratio = Math.min(across, up) / Math.max(across, up);
    // Halving the angle brings it below π/8, where the series converges quickly.
    double t = ratio / (1 + Math.sqrt(1 + ratio * ratio));
    double z = t * t;
    double series = ((z * (1.0 / 17) - 1.0 / 15) * z + 1.0 / 13) * z - 1.0 / 11;
    series = ((((series * z + 1.0 / 9) * z - 1.0 / 7) * z + 0.2) * z - 1.0 / 3) * z + 1;
    double octant = 2 * t * series;
    double quadrant = up > across ? Math.PI / 2 - octant : octant;
    double half = x < 0 ? Math.PI - quadrant : quadrant;
    return (float) (y < 0 ? -half : half);
  }
}
