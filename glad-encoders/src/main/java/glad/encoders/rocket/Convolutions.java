package glad.encoders.rocket;

import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import glad.tensor.kernel.SeriesKernels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Convolves the windows of one block, on one thread. A kernel weighs three of its nine taps by 2
 * and the rest by -1: that is, all by -1, which kernels share, and then three by 3.
 */
final class Convolutions {
  static final int TAPS = 9;
  static final int KERNELS = 84;

  /** The taps on each side of the centre. */
  static final int REACH = TAPS / 2;

  private static final List<int[]> POSITIVE_TAPS = positiveTaps();

  private final SeriesKernels kernels;
  private final int lanes;
  private final int count;
  private final int padding;
  private final float[][] padded;
  private final float[][] negative;

  /** The same, from the first step that reads no padding. */
  private final float[][] innerNegative;

  private final int[] negativeDilation;
  private final float[] zeros;
  private final float[] output;

  Convolutions(Block block, ChannelScale scale, int largestDilation) {
    kernels = block.kernels();
    lanes = block.lanes();
    count = block.length() * lanes;
    padding = REACH * largestDilation;
    padded = block.interleave(block.values(), scale, padding, padding);
    negative = new float[padded.length][count];
    innerNegative = new float[padded.length][count];
    negativeDilation = new int[padded.length];
    zeros = new float[count];
    output = new float[count];
  }

  /**
   * The output, {@code [steps, lanes]} from index 0, summed over channels; until the next call.
   *
   * @param inner whether to leave out the {@code REACH * dilation} steps at each end, which read
   *     padding
   */
  float[] apply(int kernel, int dilation, int[] channels, boolean inner) {
    int stride = dilation * lanes;
    int first = padding * lanes - REACH * stride;
    int edge = Math.min(count, REACH * stride);
    int skipped = inner ? edge : 0;
    int[] taps = POSITIVE_TAPS.get(kernel);
    for (int c = 0; c < channels.length; c++) {
      int channel = channels[c];
      if (negativeDilation[channel] != dilation) {
        negativeDilation[channel] = dilation;
        Arrays.fill(negative[channel], 0);
        kernels.addNegativeTaps(padded[channel], first, stride, negative[channel], count);
        System.arraycopy(negative[channel], edge, innerNegative[channel], 0, count - edge);
      }
      kernels.addPositiveTaps(
          padded[channel],
          first + skipped + taps[0] * stride,
          first + skipped + taps[1] * stride,
          first + skipped + taps[2] * stride,
          inner ? innerNegative[channel] : negative[channel],
          c == 0 ? zeros : output,
          output,
          count - 2 * skipped);
    }
    return output;
  }

  private static List<int[]> positiveTaps() {
    List<int[]> choices = new ArrayList<>();
    for (int a = 0; a < TAPS; a++) {
      for (int b = a + 1; b < TAPS; b++) {
        for (int c = b + 1; c < TAPS; c++) {
          choices.add(new int[] {a, b, c});
        }
      }
    }
    return List.copyOf(choices);
  }
}
