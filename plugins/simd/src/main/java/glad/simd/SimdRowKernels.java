package glad.simd;

import static glad.simd.Lanes.FLOATS;
import static glad.simd.Lanes.WIDTH;
import static jdk.incubator.vector.FloatVector.broadcast;
import static jdk.incubator.vector.FloatVector.fromArray;

import glad.tensor.kernel.RowKernels;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The row kernels on the Vector API. */
final class SimdRowKernels implements RowKernels {
  static final RowKernels INSTANCE = new SimdRowKernels();

  private static final VectorSpecies<Double> DOUBLES = FLOATS.withLanes(double.class);
  private static final int SUMMED_TOGETHER = 16;
  private static final int HALF = WIDTH / 2;

  /** Two lanes a conversion would gain nothing. */
  private static final boolean CONVERTS = HALF >= 4;

  /** Row after row, so that memory is read in one stream; the processor overlaps their sums. */
  @Override
  public void dots(float[] rows, int count, float[] weights, float[] y) {
    float[] lanes = new float[Math.min(count, SUMMED_TOGETHER) * WIDTH];
    for (int first = 0; first < count; first += SUMMED_TOGETHER) {
      int taken = Math.min(SUMMED_TOGETHER, count - first);
      for (int i = 0; i < taken; i++) {
        laneSums(rows, (first + i) * weights.length, weights, lanes, i * WIDTH);
      }
      for (int i = 0; i < taken; i++) {
        y[first + i] = total(lanes, i * WIDTH);
      }
    }
  }

  private static void laneSums(float[] rows, int at, float[] weights, float[] lanes, int lanesAt) {
    FloatVector sum = FloatVector.zero(FLOATS);
    for (int j = 0; j < weights.length; j += WIDTH) {
      sum = fromArray(FLOATS, weights, j).fma(fromArray(FLOATS, rows, at + j), sum);
    }
    sum.intoArray(lanes, lanesAt);
  }

  /** In a fixed order, which {@code reduceLanes} does not promise. */
  private static float total(float[] lanes, int at) {
    float sum = 0;
    for (int i = 0; i < WIDTH; i += 4) {
      sum += (lanes[at + i] + lanes[at + i + 1]) + (lanes[at + i + 2] + lanes[at + i + 3]);
    }
    return sum;
  }

  @Override
  public void addScaled(float[] rows, int count, float[] times, float[] sum) {
    for (int column = 0; column < sum.length; column += WIDTH) {
      addColumns(rows, count, times, sum, column);
    }
  }

  @Override
  public void standardise(
      float[] x, float[] mean, float[] factor, float[] reach, float[] y, int yAt) {
    if (x.length < WIDTH) {
      RowKernels.super.standardise(x, mean, factor, reach, y, yAt);
      return;
    }
    for (int next = 0; next < x.length; next += WIDTH) {
      // The last vector steps back over finished values: masked loads are slow on JDK 17.
      int j = Math.min(next, x.length - WIDTH);
      FloatVector limit = fromArray(FLOATS, reach, j);
      FloatVector scaled =
          fromArray(FLOATS, x, j).sub(fromArray(FLOATS, mean, j)).mul(fromArray(FLOATS, factor, j));
      // Java's min and max take several instructions, for the sake of NaN and -0.
      scaled
          .blend(limit, limit.lt(scaled))
          .blend(limit.neg(), scaled.lt(limit.neg()))
          .intoArray(y, yAt + j);
    }
  }

  @Override
  public void narrow(double[] x, int xAt, double factor, float[] y, int yAt, int count) {
    int j = 0;
    for (; CONVERTS && j <= count - WIDTH; j += HALF) {
      // A second species of floats would make C2 box the vectors of every kernel.
      // So the whole vector is stored, and the next store covers its empty half.
      DoubleVector scaled = DoubleVector.fromArray(DOUBLES, x, xAt + j).mul(factor);
      ((FloatVector) scaled.convertShape(VectorOperators.D2F, FLOATS, 0)).intoArray(y, yAt + j);
    }
    for (; j < count; j++) {
      y[yAt + j] = (float) (x[xAt + j] * factor);
    }
  }

  /** Two running sums, because each addition waits for the one before it. */
  private static void addColumns(float[] rows, int count, float[] times, float[] sum, int column) {
    int stride = sum.length;
    float odd = count % 2 == 1 ? times[count - 1] : 0;
    FloatVector first = fromArray(FLOATS, sum, column);
    FloatVector second = fromArray(FLOATS, rows, (count - 1) * stride + column).mul(odd);
    for (int i = 0; i < count - 1; i += 2) {
      int at = i * stride + column;
      first = broadcast(FLOATS, times[i]).fma(fromArray(FLOATS, rows, at), first);
      second = broadcast(FLOATS, times[i + 1]).fma(fromArray(FLOATS, rows, at + stride), second);
    }
    first.add(second).intoArray(sum, column);
  }
}
