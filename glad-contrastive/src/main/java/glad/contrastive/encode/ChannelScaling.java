package glad.contrastive.encode;

import glad.api.series.Moments;
import glad.api.series.Window;
import glad.api.train.BatchOrder;
import glad.api.train.Domain;
import glad.api.train.Network;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;

/**
 * Standardises each channel as the training windows suggest.
 *
 * @param factors 1 / deviation; 0 for a channel that never varied, of which nothing was learned
 */
record ChannelScaling(double[] means, double[] factors) {
  private static final int MOST_WINDOWS = 4096;

  /** A spread this far below the level is the rounding of the mean. */
  private static final double ROUNDING = 1e-14;

  /** Keeps a wild test value from overflowing float32 on its way through a network. */
  private static final double LARGEST = 1e6;

  static ChannelScaling fit(List<Window> windows) {
    int channels = windows.get(0).channels();
    double[] sample =
        Arrays.stream(BatchOrder.spread(windows.size(), MOST_WINDOWS))
            .mapToObj(row -> windows.get(row).values())
            .flatMapToDouble(Arrays::stream)
            .toArray();
    double[] means = new double[channels];
    double[] factors = new double[channels];
    for (int channel = 0; channel < channels; channel++) {
      Moments moments = Moments.of(sample, channel, channels);
      means[channel] = moments.mean();
      double deviation = moments.deviation();
      factors[channel] = deviation > ROUNDING * Math.abs(means[channel]) ? 1 / deviation : 0;
    }
    return new ChannelScaling(means, factors);
  }

  int channels() {
    return means.length;
  }

  /** Standardises [steps, channels] in place. */
  double[] apply(double[] values) {
    for (int i = 0; i < values.length; i++) {
      int channel = i % means.length;
      values[i] =
          Math.max(-LARGEST, Math.min(LARGEST, (values[i] - means[channel]) * factors[channel]));
    }
    return values;
  }

  /** A network that standardises its input for {@code inner}. */
  Network before(Network inner) {
    Tensor centres = narrow(means);
    Tensor scales = narrow(factors);
    return (batch, pass) ->
        inner.apply(batch.with(batch.values().sub(centres).mul(scales), Domain.SEQUENCE), pass);
  }

  private static Tensor narrow(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < floats.length; i++) {
      floats[i] = (float) values[i];
    }
    return Tensor.wrap(floats, floats.length);
  }
}
