package glad.encoders.simple;

import glad.api.NamedProvider;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.State;
import glad.encoders.series.Block;
import glad.encoders.series.ChannelScale;
import java.util.List;
import java.util.random.RandomGenerator;

/** The {@code raw} encoder: the window itself. */
public final class Raw extends NamedProvider<Raw.Config> implements EncoderProvider<Raw.Config> {

  /** It has no settings. */
  public record Config() {}

  public Raw() {
    super("raw", Config.class, "Every scaled value of the window, with nothing learned.");
  }

  @Override
  public Encoder create(Config config) {
    return new Unfitted();
  }

  private record Unfitted() implements Encoder {
    @Override
    public int expectedWidth(WindowShape shape) {
      return shape.length() * shape.channels().size();
    }

    @Override
    public boolean deterministic() {
      return true;
    }

    @Override
    public boolean readsOutcomes() {
      return false;
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return new Flatten(training.shape().length(), ChannelScale.of(training));
    }

    @Override
    public FittedEncoder restore(State state) {
      return new Flatten(state.integer("length"), ChannelScale.restore(state.child("scale")));
    }
  }

  private record Flatten(int length, ChannelScale scale) implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      return Embeddings.wrap(
          windows.stream().map(this::flatten).toArray(float[][]::new), length * scale.channels());
    }

    @Override
    public State state() {
      return State.builder().put("length", length).put("scale", scale.state()).build();
    }

    /** A case of another length is stretched to this one by linear interpolation. */
    private float[] flatten(Window window) {
      int channels = scale.channels();
      Block.requireChannels(window, channels);
      double[] values = window.values();
      int last = window.length() - 1;
      double pace = (double) last / Math.max(1, length - 1);
      float[] flat = new float[length * channels];
      for (int step = 0; step < length; step++) {
        int before = (int) (step * pace);
        int after = Math.min(last, before + 1);
        double between = step * pace - before;
        for (int channel = 0; channel < channels; channel++) {
          double from = values[before * channels + channel];
          double value = from + between * (values[after * channels + channel] - from);
          flat[step * channels + channel] = scale.apply(value, channel);
        }
      }
      return flat;
    }
  }
}
