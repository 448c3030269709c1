package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.jspecify.annotations.Nullable;

/**
 * Element-wise functions on whole vectors, with the reference's formulas. The Vector API's own
 * {@code EXP} is of no use, since its bits change once C2 compiles it.
 */
final class Functions {
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int[] INDICES = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  private interface GeluPass {
    void run(float[] x, float[] y, float @Nullable [] slope, int at, int count, float[] bells);
  }

  /**
   * C2 boxes vectors once one compilation holds more than about thirty operations. It does not
   * inline a call with three targets, so these passes are compiled apart.
   */
  private static final GeluPass[] GELU_PASSES = {
    (x, y, slope, at, count, bells) -> exponents(x, at, count, bells),
    (x, y, slope, at, count, bells) -> exp(bells, bells, count),
    Functions::geluFromBells
  };

  private Functions() {}

  static void exp(float[] x, float[] y, int count) {
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector value = fromArray(FLOATS, x, i);
      FloatVector shifted = value.fma(1.442695f, 0x1.8p23f);
      FloatVector n = shifted.sub(0x1.8p23f);
      FloatVector r = n.fma(broadcast(FLOATS, -0x1.63p-1f), value);
      r = n.fma(broadcast(FLOATS, 2.1219444e-4f), r);
      FloatVector one = broadcast(FLOATS, 1f);
      r.fma(1f / 5040, 1f / 720)
          .fma(r, broadcast(FLOATS, 1f / 120))
          .fma(r, broadcast(FLOATS, 1f / 24))
          .fma(r, broadcast(FLOATS, 1f / 6))
          .fma(r, broadcast(FLOATS, 0.5f))
          .fma(r, one)
          .fma(r, one)
          .mul(shifted.reinterpretAsInts().add(127).lanewise(LSHL, 23).reinterpretAsFloats())
          .blend(0f, value.lt(-87f))
          .blend(Float.POSITIVE_INFINITY, value.compare(GT, 88f))
          .intoArray(y, i);
    }
  }

  /** {@code ln(|x| + √(x² + 1))} with the sign of x; the logarithm is that of m · 2^e, m near 1. */
  static void asinh(float[] x, int from, int to) {
    for (int i = from; i < to; i += WIDTH) {
      FloatVector value = fromArray(FLOATS, x, i);
      FloatVector one = broadcast(FLOATS, 1f);
      IntVector bits = value.fma(value, one).sqrt().add(value.abs()).reinterpretAsInts();
      IntVector e = bits.sub(0x3f3504f3).lanewise(LSHR, 23);
      FloatVector m = bits.sub(e.lanewise(LSHL, 23)).reinterpretAsFloats();
      FloatVector s = m.sub(one).div(m.add(one));
      FloatVector z = s.mul(s);
      FloatVector ofM =
          z.fma(0.2987f, 0.39978f)
              .fma(z, broadcast(FLOATS, 0.6666677f))
              .fma(z, broadcast(FLOATS, 2f))
              .mul(s);
      FloatVector size =
          e.or(0x4b000000)
              .reinterpretAsFloats()
              .sub(0x1p23f)
              .fma(broadcast(FLOATS, 0.6931472f), ofM);
      size.blend(size.neg(), value.lt(0f)).intoArray(x, i);
    }
  }

  /** {@code bells} is scratch space for {@code count} values. */
  static void gelu(
      float[] x, float[] y, float @Nullable [] slope, int at, int count, float[] bells) {
    for (GeluPass pass : GELU_PASSES) {
      pass.run(x, y, slope, at, count, bells);
    }
  }

  private static void exponents(float[] x, int at, int count, float[] exponents) {
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector value = fromArray(FLOATS, x, at + i);
      value.mul(value).mul(-0.5f).intoArray(exponents, i);
    }
  }

  private static void geluFromBells(
      float[] x, float[] y, float @Nullable [] slope, int at, int count, float[] bells) {
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector value = fromArray(FLOATS, x, at + i);
      FloatVector bell = fromArray(FLOATS, bells, i);
      FloatVector one = broadcast(FLOATS, 1f);
      FloatVector t = one.div(value.abs().fma(0.23164189f, 1f));
      FloatVector tail =
          t.fma(0.5307027f, -0.72657603f)
              .fma(t, broadcast(FLOATS, 0.7107069f))
              .fma(t, broadcast(FLOATS, -0.14224836f))
              .fma(t, broadcast(FLOATS, 0.1274148f))
              .mul(t)
              .mul(bell);
      FloatVector below = tail.blend(one.sub(tail), value.compare(GT, 0f));
      value.mul(below).intoArray(y, at + i);
      if (slope != null) {
        value.mul(bell).fma(broadcast(FLOATS, 0.3989423f), below).intoArray(slope, at + i);
      }
    }
  }

  static void rectify(float[] gate, float[] x, float[] y, int at, int count, float leak) {
    for (int i = at; i < at + count; i += WIDTH) {
      FloatVector value = fromArray(FLOATS, x, i);
      value.mul(leak).blend(value, fromArray(FLOATS, gate, i).compare(GT, 0f)).intoArray(y, i);
    }
  }

  /** Hashes the counter {@code first + i} for element i. */
  static void dropout(float[] x, float[] y, int count, float rate, int first, int salt) {
    int threshold = (int) (rate * (1 << 24));
    float scale = 1 / (1 - rate);
    for (int i = 0; i < count; i += WIDTH) {
      IntVector bits = IntVector.fromArray(INTS, INDICES, 0).add(first + i);
      bits = bits.lanewise(XOR, bits.lanewise(LSHR, 16)).mul(0x85ebca6b).add(salt);
      bits = bits.lanewise(XOR, bits.lanewise(LSHR, 13)).mul(0xc2b2ae35);
      bits = bits.lanewise(XOR, bits.lanewise(LSHR, 16)).mul(0x85ebca6b);
      IntVector factor =
          IntVector.broadcast(INTS, Float.floatToRawIntBits(scale))
              .blend(0, bits.lanewise(LSHR, 8).lt(threshold));
      fromArray(FLOATS, x, i).mul(factor.reinterpretAsFloats()).intoArray(y, i);
    }
  }
}
