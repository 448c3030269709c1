package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static glad.tensor.kernel.Kernels.LANES;

import glad.tensor.kernel.SeriesKernels;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The series kernels on the Vector API. After a loop they take {@code reinterpretShape}, since C2
 * inlines {@code reinterpretAsFloats} only where it is hot, and elsewhere boxes its vector.
 */
final class SimdSeriesKernels implements SeriesKernels {
  static final SeriesKernels INSTANCE = new SimdSeriesKernels();

  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

  /** The bits of 2^23. A count added to them is that float plus the count. */
  private static final int COUNTER = 0x4b000000;

  private static final float COUNTER_VALUE = 0x1p23f;

  @Override
  public void addDistances(
      Metric metric,
      float[] x,
      int stride,
      float[] pattern,
      float[] mean,
      float[] scale,
      float[] profile,
      int count) {
    if (metric == Metric.SQUARED) {
      int j = 0;
      for (; j + 4 <= pattern.length; j += 4) {
        Distances.addFourSquared(x, stride, pattern, j, mean, scale, profile, count);
      }
      for (; j < pattern.length; j++) {
        Distances.addSquared(x, j * stride, pattern[j], mean, scale, profile, count);
      }
    } else {
      int j = 0;
      for (; j + 6 <= pattern.length; j += 6) {
        Distances.addSixAbsolute(x, stride, pattern, j, mean, scale, profile, count);
      }
      for (; j + 5 <= pattern.length; j += 5) {
        Distances.addFiveAbsolute(x, stride, pattern, j, mean, scale, profile, count);
      }
      for (; j < pattern.length; j++) {
        Distances.addAbsolute(x, j * stride, pattern[j], mean, scale, profile, count);
      }
    }
  }

  @Override
  public void summariseDistances(
      Channel[] channels,
      int stride,
      int count,
      float[][] patterns,
      float[] thresholds,
      float[] y,
      int[] yAt) {
    if (thresholds.length >= PatternBank.FEWEST
        && patterns[0].length == PatternBank.LENGTH * thresholds.length) {
      PatternBank.summarise(channels, stride, count, patterns, thresholds, y, yAt);
    } else {
      SeriesKernels.super.summariseDistances(channels, stride, count, patterns, thresholds, y, yAt);
    }
  }

  @Override
  public void summarise(float[] profile, int count, float threshold, float[] y, int yAt) {
    for (int lane = 0; lane < LANES; lane += WIDTH) {
      summariseLanes(profile, lane, count, threshold, y, yAt + lane);
    }
  }

  /** Floats that are not negative order as their bits do, and integer minima are much quicker. */
  private static void summariseLanes(
      float[] profile, int from, int to, float threshold, float[] y, int yAt) {
    IntVector limit = IntVector.broadcast(INTS, Float.floatToRawIntBits(threshold));
    IntVector one = IntVector.broadcast(INTS, 1);
    IntVector least = IntVector.broadcast(INTS, Integer.MAX_VALUE);
    IntVector step = IntVector.broadcast(INTS, COUNTER);
    IntVector first = step;
    IntVector below = step;
    for (int i = from; i < to; i += LANES) {
      IntVector bits = FloatVector.fromArray(FLOATS, profile, i).reinterpretAsInts();
      VectorMask<Integer> lower = bits.lt(least);
      first = first.blend(step, lower);
      least = least.min(bits);
      below = below.add(bits.sub(limit).lanewise(VectorOperators.LSHR, 31));
      step = step.add(one);
    }
    ((FloatVector) least.reinterpretShape(FLOATS, 0)).intoArray(y, yAt);
    ((FloatVector) first.reinterpretShape(FLOATS, 0)).sub(COUNTER_VALUE).intoArray(y, yAt + LANES);
    ((FloatVector) below.reinterpretShape(FLOATS, 0))
        .sub(COUNTER_VALUE)
        .intoArray(y, yAt + 2 * LANES);
  }

  @Override
  public void addNegativeTaps(float[] x, int at, int stride, float[] y, int count) {
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector.fromArray(FLOATS, y, i)
          .sub(FloatVector.fromArray(FLOATS, x, at + i))
          .sub(FloatVector.fromArray(FLOATS, x, at + stride + i))
          .sub(FloatVector.fromArray(FLOATS, x, at + 2 * stride + i))
          .sub(FloatVector.fromArray(FLOATS, x, at + 3 * stride + i))
          .sub(FloatVector.fromArray(FLOATS, x, at + 4 * stride + i))
          .sub(FloatVector.fromArray(FLOATS, x, at + 5 * stride + i))
          .sub(FloatVector.fromArray(FLOATS, x, at + 6 * stride + i))
          .sub(FloatVector.fromArray(FLOATS, x, at + 7 * stride + i))
          .sub(FloatVector.fromArray(FLOATS, x, at + 8 * stride + i))
          .intoArray(y, i);
    }
  }

  @Override
  public void addPositiveTaps(
      float[] x, int a, int b, int c, float[] base, float[] sum, float[] y, int count) {
    // No fused multiply-add: biases come from the plain kernel, and ties with them must stay ties.
    for (int i = 0; i < count; i += WIDTH) {
      FloatVector.fromArray(FLOATS, x, a + i)
          .add(FloatVector.fromArray(FLOATS, x, b + i))
          .add(FloatVector.fromArray(FLOATS, x, c + i))
          .mul(3)
          .add(FloatVector.fromArray(FLOATS, base, i))
          .add(FloatVector.fromArray(FLOATS, sum, i))
          .intoArray(y, i);
    }
  }

  @Override
  public void sharesAbove(float[] x, int from, int to, float[] biases, float[] y, int yAt) {
    int steps = (to - from) / LANES;
    for (int lane = 0; lane < LANES; lane += WIDTH) {
      for (int b = 0; b < biases.length; b += 4) {
        fourShares(x, from + lane, to, steps, biases, b, y, yAt + lane);
      }
    }
  }

  /**
   * Counts the sign bits of each bias minus each value; missing biases repeat the last. Adding 0
   * turns a bias of -0 into +0.
   */
  private static void fourShares(
      float[] x, int from, int to, int steps, float[] biases, int first, float[] y, int at) {
    int second = Math.min(first + 1, biases.length - 1);
    int third = Math.min(first + 2, biases.length - 1);
    int fourth = Math.min(first + 3, biases.length - 1);
    FloatVector b0 = FloatVector.broadcast(FLOATS, biases[first] + 0f);
    FloatVector b1 = FloatVector.broadcast(FLOATS, biases[second] + 0f);
    FloatVector b2 = FloatVector.broadcast(FLOATS, biases[third] + 0f);
    FloatVector b3 = FloatVector.broadcast(FLOATS, biases[fourth] + 0f);
    IntVector n0 = IntVector.broadcast(INTS, COUNTER);
    IntVector n1 = n0;
    IntVector n2 = n0;
    IntVector n3 = n0;
    for (int i = from; i < to; i += LANES) {
      FloatVector v = FloatVector.fromArray(FLOATS, x, i);
      n0 = n0.add(b0.sub(v).reinterpretAsInts().lanewise(VectorOperators.LSHR, 31));
      n1 = n1.add(b1.sub(v).reinterpretAsInts().lanewise(VectorOperators.LSHR, 31));
      n2 = n2.add(b2.sub(v).reinterpretAsInts().lanewise(VectorOperators.LSHR, 31));
      n3 = n3.add(b3.sub(v).reinterpretAsInts().lanewise(VectorOperators.LSHR, 31));
    }
    ((FloatVector) n0.reinterpretShape(FLOATS, 0))
        .sub(COUNTER_VALUE)
        .div(steps)
        .intoArray(y, at + first * LANES);
    ((FloatVector) n1.reinterpretShape(FLOATS, 0))
        .sub(COUNTER_VALUE)
        .div(steps)
        .intoArray(y, at + second * LANES);
    ((FloatVector) n2.reinterpretShape(FLOATS, 0))
        .sub(COUNTER_VALUE)
        .div(steps)
        .intoArray(y, at + third * LANES);
    ((FloatVector) n3.reinterpretShape(FLOATS, 0))
        .sub(COUNTER_VALUE)
        .div(steps)
        .intoArray(y, at + fourth * LANES);
  }
}
