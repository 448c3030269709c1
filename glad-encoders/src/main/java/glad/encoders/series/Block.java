package glad.encoders.series;

import static glad.tensor.kernel.Kernels.LANES;

import glad.api.InputException;
import glad.api.encode.Embeddings;
import glad.api.series.Window;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.SeriesKernels;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * Windows of one length that are worked on side by side, one in each lane of the series kernels.
 *
 * @param rows where each window stands in the list that it came from
 * @param lanes {@code LANES}, of which some may be empty, or 1
 */
public record Block(int[] rows, List<Window> windows, int lanes) {
  /** Features copied out at a time: their lanes stay in the first-level cache. */
  private static final int BAND = 256;

  /** One window alone, for the few profiles that fitting needs. */
  public static Block single(Window window) {
    return new Block(new int[1], List.of(window), 1);
  }

  /** Deals windows into blocks. */
  public static List<Block> split(List<Window> windows, int channels) {
    Map<Integer, List<Integer>> byLength = new TreeMap<>();
    for (int row = 0; row < windows.size(); row++) {
      requireChannels(windows.get(row), channels);
      byLength.computeIfAbsent(windows.get(row).length(), length -> new ArrayList<>()).add(row);
    }
    List<Block> blocks = new ArrayList<>();
    for (List<Integer> alike : byLength.values()) {
      for (int first = 0; first < alike.size(); first += LANES) {
        List<Integer> rows = alike.subList(first, Math.min(alike.size(), first + LANES));
        blocks.add(
            new Block(
                rows.stream().mapToInt(Integer::intValue).toArray(),
                rows.stream().map(windows::get).toList(),
                LANES));
      }
    }
    return blocks;
  }

  /** Encodes block by block; {@code write} fills in a block's features, {@code [width, LANES]}. */
  public static Embeddings encode(
      List<Window> windows, int channels, int width, BiConsumer<Block, float[]> write) {
    float[][] embeddings = new float[windows.size()][width];
    float[] features = new float[width * LANES];
    for (Block block : split(windows, channels)) {
      write.accept(block, features);
      for (int first = 0; first < width; first += BAND) {
        for (int lane = 0; lane < block.rows.length; lane++) {
          copyLane(features, lane, embeddings[block.rows[lane]], first);
        }
      }
    }
    return Embeddings.wrap(embeddings, width);
  }

  private static void copyLane(float[] features, int lane, float[] embedding, int first) {
    int end = Math.min(embedding.length, first + BAND);
    for (int j = first; j < end; j++) {
      embedding[j] = features[j * LANES + lane];
    }
  }

  public static void requireChannels(Window window, int channels) {
    if (window.channels() != channels) {
      throw new InputException(
          "the encoder was fitted on "
              + channels
              + " channels, but this data has "
              + window.channels()
              + "; give it the same columns as in training");
    }
  }

  public int length() {
    return windows.get(0).length();
  }

  /** Kernels that suit this many lanes. */
  public SeriesKernels kernels() {
    return (lanes == LANES ? Kernels.active() : Kernels.plain()).series();
  }

  /** Each window's values. */
  public double[][] values() {
    return windows.stream().map(Window::values).toArray(double[][]::new);
  }

  /** The scaled channels, {@code [channels][before + length + after, lanes]}, zeros around them. */
  public float[][] interleave(double[][] values, ChannelScale scale, int before, int after) {
    int channels = scale.channels();
    int length = length();
    float[][] interleaved = new float[channels][(before + length + after) * lanes];
    for (int channel = 0; channel < channels; channel++) {
      for (int lane = 0; lane < values.length; lane++) {
        for (int step = 0; step < length; step++) {
          interleaved[channel][(before + step) * lanes + lane] =
              scale.apply(values[lane][step * channels + channel], channel);
        }
      }
    }
    return interleaved;
  }
}
