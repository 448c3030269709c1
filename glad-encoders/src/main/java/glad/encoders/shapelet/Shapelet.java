package glad.encoders.shapelet;

import glad.api.series.Moments;
import glad.api.series.Window;
import glad.api.state.State;
import glad.encoders.series.ChannelScale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A pattern to look for in one or more neighbouring channels.
 *
 * @param channel the first of them
 * @param taps {@code [channels][length]}, z-normalised or in the units of a {@link ChannelScale}
 */
record Shapelet(int channel, int dilation, boolean normalised, float[][] taps) {

  /** Shapelets that are equal in this order share the moments of a window's stretches. */
  static final Comparator<Shapelet> BY_FOOTPRINT =
      Comparator.comparing(Shapelet::normalised)
          .thenComparingInt(Shapelet::channel)
          .thenComparingInt(Shapelet::length)
          .thenComparingInt(Shapelet::dilation);

  /** From values in the data's own units, {@code [channels][length]}. */
  static Shapelet of(
      double[][] values, int channel, int dilation, boolean normalised, ChannelScale scale) {
    float[][] taps = new float[values.length][values[0].length];
    for (int c = 0; c < taps.length; c++) {
      Moments moments = Moments.of(values[c]);
      for (int j = 0; j < taps[c].length; j++) {
        taps[c][j] =
            normalised
                ? (float) ((values[c][j] - moments.mean()) * moments.factor())
                : scale.apply(values[c][j], channel + c);
      }
    }
    return new Shapelet(channel, dilation, normalised, taps);
  }

  /** A stretch of each channel. A window that ends too soon repeats its last value. */
  static double[][] cut(Window window, int start, int length, int dilation) {
    double[] values = window.values();
    int channels = window.channels();
    double[][] stretch = new double[channels][length];
    for (int j = 0; j < length; j++) {
      int step = Math.min(window.length() - 1, start + j * dilation);
      for (int channel = 0; channel < channels; channel++) {
        stretch[channel][j] = values[step * channels + channel];
      }
    }
    return stretch;
  }

  /** Stores shapelets that all cover equally many channels. */
  static State state(List<Shapelet> shapelets) {
    int channels = shapelets.get(0).taps.length;
    float[] flat = new float[channels * shapelets.stream().mapToInt(Shapelet::length).sum()];
    int at = 0;
    for (Shapelet shapelet : shapelets) {
      for (float[] taps : shapelet.taps) {
        System.arraycopy(taps, 0, flat, at, taps.length);
        at += taps.length;
      }
    }
    return State.builder()
        .put("channels", channels)
        .put("channel", shapelets.stream().mapToInt(Shapelet::channel).toArray())
        .put("length", shapelets.stream().mapToInt(Shapelet::length).toArray())
        .put("dilation", shapelets.stream().mapToInt(Shapelet::dilation).toArray())
        .put("normalised", shapelets.stream().mapToInt(s -> s.normalised ? 1 : 0).toArray())
        .put("taps", flat)
        .build();
  }

  static List<Shapelet> restore(State state) {
    int[] channel = state.ints("channel");
    int[] length = state.ints("length");
    int[] dilation = state.ints("dilation");
    int[] normalised = state.ints("normalised");
    float[] flat = state.floats("taps");
    List<Shapelet> shapelets = new ArrayList<>();
    int at = 0;
    for (int s = 0; s < channel.length; s++) {
      float[][] taps = new float[state.integer("channels")][];
      for (int c = 0; c < taps.length; c++) {
        taps[c] = Arrays.copyOfRange(flat, at, at + length[s]);
        at += length[s];
      }
      shapelets.add(new Shapelet(channel[s], dilation[s], normalised[s] == 1, taps));
    }
    return shapelets;
  }

  int length() {
    return taps[0].length;
  }

  /** The steps from its first tap to its last, both included. */
  int span() {
    return (length() - 1) * dilation + 1;
  }
}
