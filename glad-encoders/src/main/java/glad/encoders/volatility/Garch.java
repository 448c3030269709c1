package glad.encoders.volatility;

import glad.api.NamedProvider;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.State;
import glad.encoders.series.MarketEncoder;
import java.util.random.RandomGenerator;

/** The forecast of a GARCH(1,1) model over the horizon, as one feature. */
public final class Garch extends NamedProvider<Garch.Config>
    implements EncoderProvider<Garch.Config> {

  /** It has no settings. */
  public record Config() {}

  public Garch() {
    super(
        "garch", Config.class, "The volatility that a GARCH(1,1) model expects over the horizon.");
  }

  @Override
  public Encoder create(Config config) {
    return new Unfitted();
  }

  private record Unfitted() implements MarketEncoder {
    @Override
    public int expectedWidth(WindowShape shape) {
      return 1;
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return new GarchLikelihood(windows(training)).maximise(training.shape().horizon());
    }

    @Override
    public FittedEncoder restore(State state) {
      return GarchModel.restore(state);
    }
  }
}
