package glad.tensor.kernel;

import java.util.Arrays;

/**
 * The hot loops of shapelets and random convolutions.
 *
 * <p>Arrays are {@code [steps, LANES]}: each of the {@link Kernels#LANES} lanes holds another
 * series, and no bit of a lane depends on the others or on which lane it is. Offsets and counts are
 * in floats, and are multiples of {@code LANES}. The plain {@link #addDistances}, {@link
 * #addNegativeTaps} and {@link #addPositiveTaps} take any, and so serve a single series too.
 */
public interface SeriesKernels {

  /** What one difference adds to a distance. */
  enum Metric {
    ABSOLUTE,
    SQUARED
  }

  /**
   * Slides a pattern along {@code x}. For each {@code i} below {@code count} and each tap {@code
   * j}, adds the metric of {@code (x[i + j * stride] - mean[i]) * scale[i] - pattern[j]} to {@code
   * profile[i]}.
   */
  void addDistances(
      Metric metric,
      float[] x,
      int stride,
      float[] pattern,
      float[] mean,
      float[] scale,
      float[] profile,
      int count);

  /**
   * Writes three runs of {@code LANES} values to {@code y}: each lane's minimum, the first step
   * that has it, and how many steps lie strictly below the threshold. Neither the profile nor the
   * threshold may be negative.
   */
  void summarise(float[] profile, int count, float threshold, float[] y, int yAt);

  /** One channel of the series, with the mean and the scale of the stretch at each position. */
  record Channel(float[] x, float[] mean, float[] scale) {}

  /**
   * For each of several equally long patterns, adds up its {@linkplain #addDistances absolute
   * distances} over the channels, and {@linkplain #summarise summarises} them.
   *
   * @param patterns {@code [channels][patterns, length]}
   * @param yAt where each pattern's summary goes
   */
  default void summariseDistances(
      Channel[] channels,
      int stride,
      int count,
      float[][] patterns,
      float[] thresholds,
      float[] y,
      int[] yAt) {
    float[] profile = new float[count];
    float[] pattern = new float[patterns[0].length / thresholds.length];
    for (int p = 0; p < thresholds.length; p++) {
      Arrays.fill(profile, 0);
      for (int c = 0; c < channels.length; c++) {
        System.arraycopy(patterns[c], p * pattern.length, pattern, 0, pattern.length);
        Channel channel = channels[c];
        addDistances(
            Metric.ABSOLUTE,
            channel.x,
            stride,
            pattern,
            channel.mean,
            channel.scale,
            profile,
            count);
      }
      summarise(profile, count, thresholds[p], y, yAt[p]);
    }
  }

  /** {@code y[i] -= x[at + i + j * stride]} for {@code j} from 0 to 8. */
  void addNegativeTaps(float[] x, int at, int stride, float[] y, int count);

  /** {@code y[i] = sum[i] + (base[i] + 3 (x[a + i] + x[b + i] + x[c + i]))}; y may be the sum. */
  void addPositiveTaps(
      float[] x, int a, int b, int c, float[] base, float[] sum, float[] y, int count);

  /**
   * For each bias, writes one run of {@code LANES} values to {@code y}: the share of each lane's
   * steps, from {@code from} (inclusive) to {@code to} (exclusive), that lie strictly above it.
   */
  void sharesAbove(float[] x, int from, int to, float[] biases, float[] y, int yAt);
}
