package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import glad.tensor.kernel.RowKernels;
import jdk.incubator.vector.FloatVector;

/** The row kernels on the Vector API, four rows a pass; missing ones repeat the last. */
final class SimdRowKernels implements RowKernels {
  static final RowKernels INSTANCE = new SimdRowKernels();

  @Override
  public void dots(float[][] rows, int first, int count, float[] weights, float[] y) {
    float[] lanes = new float[4 * WIDTH];
    int whole = FLOATS.loopBound(weights.length);
    int last = first + count - 1;
    for (int i = 0; i < count; i += 4) {
      int at = first + i;
      fourLaneSums(
          rows[at],
          rows[Math.min(at + 1, last)],
          rows[Math.min(at + 2, last)],
          rows[Math.min(at + 3, last)],
          weights,
          whole,
          lanes);
      for (int r = 0; r < Math.min(4, count - i); r++) {
        y[i + r] = total(lanes, r * WIDTH) + tail(rows[at + r], weights, whole);
      }
    }
  }

  private static void fourLaneSums(
      float[] a, float[] b, float[] c, float[] d, float[] weights, int whole, float[] lanes) {
    FloatVector sumA = FloatVector.zero(FLOATS);
    FloatVector sumB = sumA;
    FloatVector sumC = sumA;
    FloatVector sumD = sumA;
    for (int j = 0; j < whole; j += WIDTH) {
      FloatVector weight = fromArray(FLOATS, weights, j);
      sumA = weight.fma(fromArray(FLOATS, a, j), sumA);
      sumB = weight.fma(fromArray(FLOATS, b, j), sumB);
      sumC = weight.fma(fromArray(FLOATS, c, j), sumC);
      sumD = weight.fma(fromArray(FLOATS, d, j), sumD);
    }
    sumA.intoArray(lanes, 0);
    sumB.intoArray(lanes, WIDTH);
    sumC.intoArray(lanes, 2 * WIDTH);
    sumD.intoArray(lanes, 3 * WIDTH);
  }

  /** In a fixed order, which {@code reduceLanes} does not promise. */
  private static float total(float[] lanes, int at) {
    float sum = 0;
    for (int i = 0; i < WIDTH; i += 4) {
      sum += (lanes[at + i] + lanes[at + i + 1]) + (lanes[at + i + 2] + lanes[at + i + 3]);
    }
    return sum;
  }

  private static float tail(float[] row, float[] weights, int from) {
    float sum = 0;
    for (int j = from; j < weights.length; j++) {
      sum += weights[j] * row[j];
    }
    return sum;
  }

  @Override
  public void addScaled(float[][] rows, int first, int count, float[] times, float[] sum) {
    int last = first + count - 1;
    for (int i = 0; i < count; i += 4) {
      int at = first + i;
      addFour(
          rows[at],
          rows[Math.min(at + 1, last)],
          rows[Math.min(at + 2, last)],
          rows[Math.min(at + 3, last)],
          times[i],
          i + 1 < count ? times[i + 1] : 0,
          i + 2 < count ? times[i + 2] : 0,
          i + 3 < count ? times[i + 3] : 0,
          sum);
    }
  }

  private static void addFour(
      float[] a,
      float[] b,
      float[] c,
      float[] d,
      float timesA,
      float timesB,
      float timesC,
      float timesD,
      float[] sum) {
    FloatVector wideA = broadcast(FLOATS, timesA);
    FloatVector wideB = broadcast(FLOATS, timesB);
    FloatVector wideC = broadcast(FLOATS, timesC);
    FloatVector wideD = broadcast(FLOATS, timesD);
    int whole = FLOATS.loopBound(sum.length);
    for (int j = 0; j < whole; j += WIDTH) {
      FloatVector total = wideA.fma(fromArray(FLOATS, a, j), fromArray(FLOATS, sum, j));
      total = wideB.fma(fromArray(FLOATS, b, j), total);
      total = wideC.fma(fromArray(FLOATS, c, j), total);
      wideD.fma(fromArray(FLOATS, d, j), total).intoArray(sum, j);
    }
    for (int j = whole; j < sum.length; j++) {
      sum[j] += (timesA * a[j] + timesB * b[j]) + (timesC * c[j] + timesD * d[j]);
    }
  }
}
