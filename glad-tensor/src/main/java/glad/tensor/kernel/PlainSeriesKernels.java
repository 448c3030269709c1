package glad.tensor.kernel;

import static glad.tensor.kernel.Kernels.LANES;

/** The reference series kernels. */
final class PlainSeriesKernels implements SeriesKernels {
  static final SeriesKernels INSTANCE = new PlainSeriesKernels();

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
    // The compiler vectorises only loops whose arrays share one index, hence the copy.
    float[] shifted = new float[count];
    for (int j = 0; j < pattern.length; j++) {
      System.arraycopy(x, j * stride, shifted, 0, count);
      if (metric == Metric.SQUARED) {
        addSquared(shifted, pattern[j], mean, scale, profile);
      } else {
        addAbsolute(shifted, pattern[j], mean, scale, profile);
      }
    }
  }

  private static void addSquared(float[] x, float tap, float[] mean, float[] scale, float[] sum) {
    for (int i = 0; i < x.length; i++) {
      float difference = (x[i] - mean[i]) * scale[i] - tap;
      sum[i] += difference * difference;
    }
  }

  private static void addAbsolute(float[] x, float tap, float[] mean, float[] scale, float[] sum) {
    for (int i = 0; i < x.length; i++) {
      sum[i] += Math.abs((x[i] - mean[i]) * scale[i] - tap);
    }
  }

  @Override
  public void summarise(float[] profile, int count, float threshold, float[] y, int yAt) {
    for (int lane = 0; lane < LANES; lane++) {
      float least = profile[lane];
      int first = lane;
      int below = 0;
      for (int i = lane; i < count; i += LANES) {
        if (profile[i] < least) {
          least = profile[i];
          first = i;
        }
        below += profile[i] < threshold ? 1 : 0;
      }
      int step = first / LANES;
      y[yAt + lane] = least;
      y[yAt + LANES + lane] = step;
      y[yAt + 2 * LANES + lane] = below;
    }
  }

  @Override
  public void addNegativeTaps(float[] x, int at, int stride, float[] y, int count) {
    for (int j = 0; j < 9; j++) {
      for (int i = 0; i < count; i++) {
        y[i] -= x[at + j * stride + i];
      }
    }
  }

  @Override
  public void addPositiveTaps(
      float[] x, int a, int b, int c, float[] base, float[] sum, float[] y, int count) {
    for (int i = 0; i < count; i++) {
      y[i] = sum[i] + (base[i] + 3 * (x[a + i] + x[b + i] + x[c + i]));
    }
  }

  @Override
  public void sharesAbove(float[] x, int from, int to, float[] biases, float[] y, int yAt) {
    int steps = (to - from) / LANES;
    for (int b = 0; b < biases.length; b++) {
      // Adding 0 turns -0 into +0; then the difference has its sign bit only above the bias.
      float bias = biases[b] + 0f;
      for (int lane = 0; lane < LANES; lane++) {
        int above = 0;
        for (int i = from + lane; i < to; i += LANES) {
          above += Float.floatToRawIntBits(bias - x[i]) >>> 31;
        }
        y[yAt + b * LANES + lane] = (float) above / steps;
      }
    }
  }
}
