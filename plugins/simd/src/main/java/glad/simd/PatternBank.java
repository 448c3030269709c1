package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static glad.tensor.kernel.Kernels.LANES;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;

import glad.tensor.kernel.SeriesKernels.Channel;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Slides many patterns of RDST's length at once. One position's values stay in registers while the
 * patterns pass by, which saves a load and a subtraction per tap. The bits are those of {@link
 * Distances}.
 */
final class PatternBank {
  static final int LENGTH = 11;

  /** Fewer patterns do not repay loading a position. */
  static final int FEWEST = 4;

  /** Positions that join the summaries together; storing those costs more than updating them. */
  private static final int STEPS = 4;

  private static final float[] ZEROS = new float[LANES];

  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

  private PatternBank() {}

  static void summarise(
      Channel[] channels,
      int stride,
      int count,
      float[][] patterns,
      float[] thresholds,
      float[] y,
      int[] yAt) {
    int size = thresholds.length * LANES;
    float[] sums = new float[STEPS * size];
    int[] limits = new int[size];
    int[] least = new int[size];
    int[] first = new int[size];
    int[] below = new int[size];
    Arrays.fill(least, Integer.MAX_VALUE);
    for (int p = 0; p < thresholds.length; p++) {
      Arrays.fill(limits, p * LANES, (p + 1) * LANES, Float.floatToRawIntBits(thresholds[p]));
    }
    for (int step = 0; step * LANES < count; step += STEPS) {
      int taken = Math.min(STEPS, count / LANES - step);
      for (int i = 0; i < taken; i++) {
        measure(channels, (step + i) * LANES, stride, patterns, sums, i * size);
      }
      Arrays.fill(sums, taken * size, sums.length, Float.POSITIVE_INFINITY);
      takeSteps(sums, step, limits, least, first, below);
    }
    for (int p = 0; p < thresholds.length; p++) {
      write(least, first, below, p * LANES, y, yAt[p]);
    }
  }

  /** Every pattern's distance at one position, summed over the channels. */
  private static void measure(
      Channel[] channels, int at, int stride, float[][] patterns, float[] sums, int sumsAt) {
    int count = patterns[0].length / LENGTH;
    for (int lane = 0; lane < LANES; lane += WIDTH) {
      int to = sumsAt + lane;
      addPosition(channels[0], at + lane, stride, patterns[0], count, ZEROS, 0, 0, sums, to);
      for (int c = 1; c < channels.length; c++) {
        addPosition(channels[c], at + lane, stride, patterns[c], count, sums, to, LANES, sums, to);
      }
    }
  }

  /** {@code sums = start + distances}, for each pattern at one position. */
  private static void addPosition(
      Channel channel,
      int at,
      int stride,
      float[] taps,
      int patterns,
      float[] start,
      int startAt,
      int startStep,
      float[] sums,
      int sumsAt) {
    float[] x = channel.x();
    FloatVector m = fromArray(FLOATS, channel.mean(), at);
    FloatVector s = fromArray(FLOATS, channel.scale(), at);
    FloatVector x0 = m.sub(fromArray(FLOATS, x, at));
    FloatVector x1 = m.sub(fromArray(FLOATS, x, at + stride));
    FloatVector x2 = m.sub(fromArray(FLOATS, x, at + 2 * stride));
    FloatVector x3 = m.sub(fromArray(FLOATS, x, at + 3 * stride));
    FloatVector x4 = m.sub(fromArray(FLOATS, x, at + 4 * stride));
    FloatVector x5 = m.sub(fromArray(FLOATS, x, at + 5 * stride));
    FloatVector x6 = m.sub(fromArray(FLOATS, x, at + 6 * stride));
    FloatVector x7 = m.sub(fromArray(FLOATS, x, at + 7 * stride));
    FloatVector x8 = m.sub(fromArray(FLOATS, x, at + 8 * stride));
    FloatVector x9 = m.sub(fromArray(FLOATS, x, at + 9 * stride));
    FloatVector x10 = m.sub(fromArray(FLOATS, x, at + 10 * stride));
    for (int p = 0; p < patterns; p++) {
      int t = p * LENGTH;
      FloatVector d = x0.fma(s, broadcast(FLOATS, taps[t])).abs();
      d = d.add(x1.fma(s, broadcast(FLOATS, taps[t + 1])).abs());
      d = d.add(x2.fma(s, broadcast(FLOATS, taps[t + 2])).abs());
      d = d.add(x3.fma(s, broadcast(FLOATS, taps[t + 3])).abs());
      d = d.add(x4.fma(s, broadcast(FLOATS, taps[t + 4])).abs());
      d = d.add(x5.fma(s, broadcast(FLOATS, taps[t + 5])).abs());
      d = d.add(fromArray(FLOATS, start, startAt + p * startStep));
      FloatVector e = x6.fma(s, broadcast(FLOATS, taps[t + 6])).abs();
      e = e.add(x7.fma(s, broadcast(FLOATS, taps[t + 7])).abs());
      e = e.add(x8.fma(s, broadcast(FLOATS, taps[t + 8])).abs());
      e = e.add(x9.fma(s, broadcast(FLOATS, taps[t + 9])).abs());
      e = e.add(x10.fma(s, broadcast(FLOATS, taps[t + 10])).abs());
      e.add(d).intoArray(sums, sumsAt + p * LANES);
    }
  }

  /**
   * Adds four positions' distances to the summaries. Floats that are not negative order as their
   * bits do, so the sign of a difference of bits, spread over a lane, is a mask.
   */
  private static void takeSteps(
      float[] sums, int step, int[] limits, int[] least, int[] first, int[] below) {
    IntVector step0 = IntVector.broadcast(INTS, step);
    IntVector step1 = IntVector.broadcast(INTS, step + 1);
    IntVector step2 = IntVector.broadcast(INTS, step + 2);
    IntVector step3 = IntVector.broadcast(INTS, step + 3);
    int size = least.length;
    for (int i = 0; i < size; i += WIDTH) {
      IntVector limit = IntVector.fromArray(INTS, limits, i);
      IntVector known = IntVector.fromArray(INTS, least, i);
      IntVector where = IntVector.fromArray(INTS, first, i);
      IntVector near = IntVector.fromArray(INTS, below, i);
      IntVector bits = fromArray(FLOATS, sums, i).reinterpretAsInts();
      where = where.max(bits.sub(known).lanewise(ASHR, 31).and(step0));
      near = near.add(bits.sub(limit).lanewise(LSHR, 31));
      known = known.min(bits);
      bits = fromArray(FLOATS, sums, size + i).reinterpretAsInts();
      where = where.max(bits.sub(known).lanewise(ASHR, 31).and(step1));
      near = near.add(bits.sub(limit).lanewise(LSHR, 31));
      known = known.min(bits);
      bits = fromArray(FLOATS, sums, 2 * size + i).reinterpretAsInts();
      where = where.max(bits.sub(known).lanewise(ASHR, 31).and(step2));
      near = near.add(bits.sub(limit).lanewise(LSHR, 31));
      known = known.min(bits);
      bits = fromArray(FLOATS, sums, 3 * size + i).reinterpretAsInts();
      where = where.max(bits.sub(known).lanewise(ASHR, 31).and(step3));
      near = near.add(bits.sub(limit).lanewise(LSHR, 31));
      known = known.min(bits);
      known.intoArray(least, i);
      where.intoArray(first, i);
      near.intoArray(below, i);
    }
  }

  private static void write(int[] least, int[] first, int[] below, int from, float[] y, int at) {
    for (int lane = 0; lane < LANES; lane++) {
      y[at + lane] = Float.intBitsToFloat(least[from + lane]);
      y[at + LANES + lane] = (float) first[from + lane];
      y[at + 2 * LANES + lane] = (float) below[from + lane];
    }
  }
}
