package glad.encoders.series;

import glad.api.series.Moments;
import glad.api.series.TrainingSet;
import glad.api.state.State;
import java.util.Arrays;

/**
 * Brings each channel to a size that float32 can hold. Market channels have one already and are
 * left alone; cases are standardised by their training values.
 */
public record ChannelScale(double[] mean, double[] factor) {
  /** Sums of squares of values up to this stay finite. */
  private static final double LARGEST = 1e15;

  public static ChannelScale identity(int channels) {
    double[] ones = new double[channels];
    Arrays.fill(ones, 1);
    return new ChannelScale(new double[channels], ones);
  }

  public static ChannelScale of(TrainingSet training) {
    int channels = training.shape().channels().size();
    ChannelScale scale = identity(channels);
    if (training.shape().market()) {
      return scale;
    }
    double[][] means = new double[channels][training.size()];
    double[] within = new double[channels];
    for (int row = 0; row < training.size(); row++) {
      double[] values = training.windows().get(row).values();
      for (int channel = 0; channel < channels; channel++) {
        Moments moments = Moments.of(values, channel, channels);
        means[channel][row] = moments.mean();
        within[channel] += moments.deviation() * moments.deviation() / training.size();
      }
    }
    for (int channel = 0; channel < channels; channel++) {
      Moments between = Moments.of(means[channel]);
      double deviation = Math.sqrt(within[channel] + between.deviation() * between.deviation());
      scale.mean[channel] = between.mean();
      scale.factor[channel] = deviation > 0 ? 1 / deviation : 1;
    }
    return scale;
  }

  public static ChannelScale restore(State state) {
    return new ChannelScale(state.doubles("mean"), state.doubles("factor"));
  }

  public State state() {
    return State.builder().put("mean", mean).put("factor", factor).build();
  }

  public int channels() {
    return mean.length;
  }

  public float apply(double value, int channel) {
    double scaled = (value - mean[channel]) * factor[channel];
    return (float) (Math.abs(scaled) <= LARGEST ? scaled : Math.copySign(LARGEST, scaled));
  }
}
