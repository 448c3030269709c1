package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;

/**
 * Passes of a sliding distance, each adding some taps of the pattern. The taps are written out so
 * that a pass is one long loop with its taps in registers.
 */
final class Distances {
  /** The length of a dilated shapelet, which gets a pass of its own. */
  static final int DILATED_LENGTH = 11;

  private Distances() {}

  static void addSquared(
      float[] x, int at, float tap, float[] mean, float[] scale, float[] sum, int count) {
    FloatVector minus = FloatVector.broadcast(FLOATS, -tap);
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector m = FloatVector.fromArray(FLOATS, mean, i);
      FloatVector s = FloatVector.fromArray(FLOATS, scale, i);
      FloatVector d = FloatVector.fromArray(FLOATS, x, at + i).sub(m).fma(s, minus);
      d.fma(d, FloatVector.fromArray(FLOATS, sum, i)).intoArray(sum, i);
    }
  }

  static void addFourSquared(
      float[] x,
      int stride,
      float[] pattern,
      int first,
      float[] mean,
      float[] scale,
      float[] sum,
      int count) {
    FloatVector t0 = FloatVector.broadcast(FLOATS, -pattern[first]);
    FloatVector t1 = FloatVector.broadcast(FLOATS, -pattern[first + 1]);
    FloatVector t2 = FloatVector.broadcast(FLOATS, -pattern[first + 2]);
    FloatVector t3 = FloatVector.broadcast(FLOATS, -pattern[first + 3]);
    int at0 = first * stride;
    int at1 = at0 + stride;
    int at2 = at1 + stride;
    int at3 = at2 + stride;
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector m = FloatVector.fromArray(FLOATS, mean, i);
      FloatVector s = FloatVector.fromArray(FLOATS, scale, i);
      FloatVector d0 = FloatVector.fromArray(FLOATS, x, at0 + i).sub(m).fma(s, t0);
      FloatVector d1 = FloatVector.fromArray(FLOATS, x, at1 + i).sub(m).fma(s, t1);
      FloatVector d2 = FloatVector.fromArray(FLOATS, x, at2 + i).sub(m).fma(s, t2);
      FloatVector d3 = FloatVector.fromArray(FLOATS, x, at3 + i).sub(m).fma(s, t3);
      FloatVector total = FloatVector.fromArray(FLOATS, sum, i);
      d3.fma(d3, d2.fma(d2, d1.fma(d1, d0.fma(d0, total)))).intoArray(sum, i);
    }
  }

  static void addAbsolute(
      float[] x, int at, float tap, float[] mean, float[] scale, float[] sum, int count) {
    FloatVector minus = FloatVector.broadcast(FLOATS, -tap);
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector m = FloatVector.fromArray(FLOATS, mean, i);
      FloatVector s = FloatVector.fromArray(FLOATS, scale, i);
      FloatVector d = FloatVector.fromArray(FLOATS, x, at + i).sub(m).fma(s, minus);
      d.abs().add(FloatVector.fromArray(FLOATS, sum, i)).intoArray(sum, i);
    }
  }

  static void addElevenAbsolute(
      float[] x, int stride, float[] pattern, float[] mean, float[] scale, float[] sum, int count) {
    FloatVector t0 = FloatVector.broadcast(FLOATS, -pattern[0]);
    FloatVector t1 = FloatVector.broadcast(FLOATS, -pattern[1]);
    FloatVector t2 = FloatVector.broadcast(FLOATS, -pattern[2]);
    FloatVector t3 = FloatVector.broadcast(FLOATS, -pattern[3]);
    FloatVector t4 = FloatVector.broadcast(FLOATS, -pattern[4]);
    FloatVector t5 = FloatVector.broadcast(FLOATS, -pattern[5]);
    FloatVector t6 = FloatVector.broadcast(FLOATS, -pattern[6]);
    FloatVector t7 = FloatVector.broadcast(FLOATS, -pattern[7]);
    FloatVector t8 = FloatVector.broadcast(FLOATS, -pattern[8]);
    FloatVector t9 = FloatVector.broadcast(FLOATS, -pattern[9]);
    FloatVector t10 = FloatVector.broadcast(FLOATS, -pattern[10]);
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector m = FloatVector.fromArray(FLOATS, mean, i);
      FloatVector s = FloatVector.fromArray(FLOATS, scale, i);
      // Three running sums, because each addition waits for the one before it.
      FloatVector a = FloatVector.fromArray(FLOATS, x, i).sub(m).fma(s, t0).abs();
      FloatVector b = FloatVector.fromArray(FLOATS, x, i + stride).sub(m).fma(s, t1).abs();
      FloatVector c = FloatVector.fromArray(FLOATS, x, i + 2 * stride).sub(m).fma(s, t2).abs();
      a = a.add(FloatVector.fromArray(FLOATS, x, i + 3 * stride).sub(m).fma(s, t3).abs());
      b = b.add(FloatVector.fromArray(FLOATS, x, i + 4 * stride).sub(m).fma(s, t4).abs());
      c = c.add(FloatVector.fromArray(FLOATS, x, i + 5 * stride).sub(m).fma(s, t5).abs());
      a = a.add(FloatVector.fromArray(FLOATS, x, i + 6 * stride).sub(m).fma(s, t6).abs());
      b = b.add(FloatVector.fromArray(FLOATS, x, i + 7 * stride).sub(m).fma(s, t7).abs());
      c = c.add(FloatVector.fromArray(FLOATS, x, i + 8 * stride).sub(m).fma(s, t8).abs());
      a = a.add(FloatVector.fromArray(FLOATS, x, i + 9 * stride).sub(m).fma(s, t9).abs());
      b = b.add(FloatVector.fromArray(FLOATS, x, i + 10 * stride).sub(m).fma(s, t10).abs());
      a.add(b).add(c.add(FloatVector.fromArray(FLOATS, sum, i))).intoArray(sum, i);
    }
  }
}
