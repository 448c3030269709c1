package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;

/**
 * Passes of a sliding distance, each adding some taps of the pattern. The taps are written out so
 * that a pass is one long loop with its taps in registers.
 */
final class Distances {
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

  /**
   * With {@link #addFiveAbsolute}, a dilated shapelet: its eleven taps would not fit sixteen
   * registers.
   */
  static void addSixAbsolute(
      float[] x,
      int stride,
      float[] pattern,
      int first,
      float[] mean,
      float[] scale,
      float[] sum,
      int count) {
    FloatVector t0 = FloatVector.broadcast(FLOATS, pattern[first]);
    FloatVector t1 = FloatVector.broadcast(FLOATS, pattern[first + 1]);
    FloatVector t2 = FloatVector.broadcast(FLOATS, pattern[first + 2]);
    FloatVector t3 = FloatVector.broadcast(FLOATS, pattern[first + 3]);
    FloatVector t4 = FloatVector.broadcast(FLOATS, pattern[first + 4]);
    FloatVector t5 = FloatVector.broadcast(FLOATS, pattern[first + 5]);
    int at = first * stride;
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector m = FloatVector.fromArray(FLOATS, mean, i);
      FloatVector s = FloatVector.fromArray(FLOATS, scale, i);
      FloatVector d = m.sub(FloatVector.fromArray(FLOATS, x, at + i)).fma(s, t0).abs();
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + stride + i)).fma(s, t1).abs());
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + 2 * stride + i)).fma(s, t2).abs());
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + 3 * stride + i)).fma(s, t3).abs());
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + 4 * stride + i)).fma(s, t4).abs());
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + 5 * stride + i)).fma(s, t5).abs());
      d.add(FloatVector.fromArray(FLOATS, sum, i)).intoArray(sum, i);
    }
  }

  static void addFiveAbsolute(
      float[] x,
      int stride,
      float[] pattern,
      int first,
      float[] mean,
      float[] scale,
      float[] sum,
      int count) {
    FloatVector t0 = FloatVector.broadcast(FLOATS, pattern[first]);
    FloatVector t1 = FloatVector.broadcast(FLOATS, pattern[first + 1]);
    FloatVector t2 = FloatVector.broadcast(FLOATS, pattern[first + 2]);
    FloatVector t3 = FloatVector.broadcast(FLOATS, pattern[first + 3]);
    FloatVector t4 = FloatVector.broadcast(FLOATS, pattern[first + 4]);
    int at = first * stride;
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector m = FloatVector.fromArray(FLOATS, mean, i);
      FloatVector s = FloatVector.fromArray(FLOATS, scale, i);
      FloatVector d = m.sub(FloatVector.fromArray(FLOATS, x, at + i)).fma(s, t0).abs();
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + stride + i)).fma(s, t1).abs());
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + 2 * stride + i)).fma(s, t2).abs());
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + 3 * stride + i)).fma(s, t3).abs());
      d = d.add(m.sub(FloatVector.fromArray(FLOATS, x, at + 4 * stride + i)).fma(s, t4).abs());
      d.add(FloatVector.fromArray(FLOATS, sum, i)).intoArray(sum, i);
    }
  }
}
