package glad.encoders.rocket;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.State;
import java.util.random.RandomGenerator;

/** The {@code minirocket} encoder. */
public final class MiniRocket extends NamedProvider<MiniRocket.Config>
    implements EncoderProvider<MiniRocket.Config> {

  /** The settings. */
  public record Config(
      @Setting(
              value = "1008",
              casesValue = "9996",
              min = Convolutions.KERNELS,
              max = 100_000,
              doc = "The embedding's width, rounded down to a multiple of the 84 kernels.")
          int features) {}

  public MiniRocket() {
    super(
        "minirocket",
        Config.class,
        "How often each of many fixed, dilated convolutions exceeds a bias.");
  }

  @Override
  public Encoder create(Config config) {
    return new Unfitted(config);
  }

  private record Unfitted(Config config) implements Encoder {
    @Override
    public int expectedWidth(WindowShape shape) {
      return config.features();
    }

    @Override
    public void check(WindowShape shape) {
      if (shape.length() < Convolutions.TAPS) {
        throw new ConfigException(
            "",
            "minirocket needs a window of at least 9 steps, got "
                + shape.length()
                + (shape.market() ? "; raise window" : "; choose another encoder"));
      }
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      check(training.shape());
      return FittedRocket.fit(training, config.features() / Convolutions.KERNELS, random);
    }

    @Override
    public FittedEncoder restore(State state) {
      return FittedRocket.restore(state);
    }
  }
}
