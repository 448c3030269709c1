package glad.encoders.shapelet;

import glad.api.series.Moments;
import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import glad.tensor.kernel.SeriesKernels;
import glad.tensor.kernel.SeriesKernels.Channel;
import glad.tensor.kernel.SeriesKernels.Metric;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Slides shapelets along the windows of one block, on one thread. A window that is shorter than a
 * shapelet repeats its last value, and so has one position.
 */
final class Profiles {
  /** Float32 cannot resolve a stretch that varies by less than this share of its window. */
  private static final double FLAT_SHARE = 1e-5;

  private final Block block;
  private final SeriesKernels kernels;
  private final double[][] values;
  private final int lanes;
  private final int size;
  private final float[][] levels;
  private final float[] zeros;
  private final float[] ones;
  private final float[] profile;
  private final @Nullable Shape[] shapes;

  /** Prepares for shapelets of up to {@code longestSpan} steps. */
  Profiles(Block block, ChannelScale scale, int longestSpan) {
    this.block = block;
    kernels = block.kernels();
    values = block.values();
    lanes = block.lanes();
    size = Math.max(block.length(), longestSpan) * lanes;
    levels = block.interleave(values, scale, 0, Math.max(0, longestSpan - block.length()));
    for (float[] channel : levels) {
      repeatLastStep(channel);
    }
    zeros = new float[size];
    ones = new float[size];
    Arrays.fill(ones, 1);
    profile = new float[size];
    shapes = new Shape[levels.length];
  }

  /** The summed distance at each position, {@code [positions, lanes]}, until the next call. */
  float[] slide(Shapelet shapelet, Metric metric) {
    int count = count(shapelet);
    int stride = shapelet.dilation() * lanes;
    Arrays.fill(profile, 0, count, 0);
    for (int c = 0; c < shapelet.taps().length; c++) {
      Channel channel = channel(shapelet, c);
      float[] taps = shapelet.taps()[c];
      kernels.addDistances(
          metric, channel.x(), stride, taps, channel.mean(), channel.scale(), profile, count);
    }
    return profile;
  }

  /** Writes the features of these shapelets among a block's, {@code [shapelets, 3, lanes]}. */
  void summarise(ShapeletGroup group, float[] features) {
    Shapelet example = group.example();
    Channel[] channels = new Channel[example.taps().length];
    Arrays.setAll(channels, c -> channel(example, c));
    kernels.summariseDistances(
        channels,
        example.dilation() * lanes,
        count(example),
        group.taps(),
        group.thresholds(),
        features,
        group.places());
  }

  /** One of the channels that a shapelet covers, as it sees them. */
  private Channel channel(Shapelet shapelet, int covered) {
    int channel = shapelet.channel() + covered;
    if (!shapelet.normalised()) {
      return new Channel(levels[channel], zeros, ones);
    }
    Shape shape = shape(channel);
    shape.measureStretches(shapelet.length(), shapelet.dilation() * lanes, count(shapelet));
    return new Channel(shape.x, shape.mean, shape.scale);
  }

  /** The floats in a shapelet's profile. */
  int count(Shapelet shapelet) {
    return Math.max(1, block.length() - shapelet.span() + 1) * lanes;
  }

  private Shape shape(int channel) {
    Shape shape = shapes[channel];
    if (shape == null) {
      shape = new Shape(channel);
      shapes[channel] = shape;
    }
    return shape;
  }

  private void repeatLastStep(float[] channel) {
    for (int i = block.length() * lanes; i < size; i++) {
      channel[i] = channel[i - lanes];
    }
  }

  /** A channel z-normalised over each whole window, in double, which removes any offset. */
  private final class Shape {
    final float[] x = new float[size];
    final float[] mean = new float[size];
    final float[] scale = new float[size];
    private final double[] flatVariance = new double[lanes];
    private int measuredLength;
    private int measuredStride;

    Shape(int channel) {
      for (int lane = 0; lane < values.length; lane++) {
        Moments moments = Moments.of(values[lane], channel, levels.length);
        double factor = moments.factor();
        for (int step = 0; step < block.length(); step++) {
          double value = values[lane][step * levels.length + channel];
          x[step * lanes + lane] = (float) ((value - moments.mean()) * factor);
        }
        double flat = Math.max(FLAT_SHARE, Moments.FLAT * factor);
        flatVariance[lane] = flat * flat;
      }
      repeatLastStep(x);
    }

    /** Running sums are safe here: the values are near 1, and the sums are doubles. */
    void measureStretches(int length, int stride, int count) {
      if (length == measuredLength && stride == measuredStride) {
        return;
      }
      measuredLength = length;
      measuredStride = stride;
      int last = (length - 1) * stride;
      double share = 1.0 / length;
      for (int first = 0; first < Math.min(stride, count); first++) {
        double flat = flatVariance[first % lanes];
        double sum = 0;
        double squares = 0;
        for (int i = first; i < first + last; i += stride) {
          sum += x[i];
          squares += (double) x[i] * x[i];
        }
        for (int i = first; i < count; i += stride) {
          double entering = x[i + last];
          double average = (sum + entering) * share;
          double variance = (squares + entering * entering) * share - average * average;
          mean[i] = (float) average;
          scale[i] = variance > flat ? (float) variance : Float.POSITIVE_INFINITY;
          sum += entering - x[i];
          squares += entering * entering - (double) x[i] * x[i];
        }
      }
      invertRoots(scale, count);
    }

    /** A loop of its own, so that the compiler vectorises the roots and divisions. */
    private static void invertRoots(float[] variances, int count) {
      for (int i = 0; i < count; i++) {
        variances[i] = 1 / (float) Math.sqrt(variances[i]);
      }
    }
  }
}
