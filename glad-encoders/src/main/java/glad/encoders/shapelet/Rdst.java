package glad.encoders.shapelet;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.series.WithinDates;
import glad.api.state.State;
import java.util.random.RandomGenerator;

/** The {@code rdst} encoder: the random dilated shapelet transform. */
public final class Rdst extends NamedProvider<Rdst.Config> implements EncoderProvider<Rdst.Config> {

  /** The settings. */
  public record Config(
      @Setting(
              value = "333",
              casesValue = "10000",
              min = 1,
              max = 100_000,
              doc = "The most shapelets; each gives three features.")
          int count,
      @Setting(
              value = "0.8",
              min = 0,
              max = 1,
              doc = "The chance that a shapelet is compared after z-normalising both sides.")
          double normalisedShare) {}

  public Rdst() {
    super(
        "rdst",
        Config.class,
        "Random dilated shapelets: how near, where and how often each one occurs.");
  }

  @Override
  public Encoder create(Config config) {
    return new Unfitted(config);
  }

  private record Unfitted(Config config) implements Encoder {
    @Override
    public int expectedWidth(WindowShape shape) {
      return 3 * config.count();
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return new DilatedSampler(WithinDates.classes(training), random).sample(config);
    }

    @Override
    public FittedEncoder restore(State state) {
      return FittedRdst.restore(state);
    }
  }
}
