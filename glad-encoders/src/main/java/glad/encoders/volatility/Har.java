package glad.encoders.volatility;

import glad.api.NamedProvider;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.State;
import glad.encoders.series.MarketEncoder;
import glad.encoders.series.NamedFeatures;
import glad.encoders.series.Recent;
import glad.tensor.kernel.Elementary;
import java.util.List;
import java.util.random.RandomGenerator;

/** The terms of a heterogeneous autoregression in logs. A linear head makes it the HAR model. */
public final class Har extends NamedProvider<Har.Config> implements EncoderProvider<Har.Config> {
  private static final List<String> NAMES =
      List.of(
          "volatility_1",
          "volatility_5",
          "volatility_21",
          "volatility_63",
          "range_1",
          "range_5",
          "range_21",
          "log_unit");

  /** It has no settings. */
  public record Config() {}

  public Har() {
    super(
        "har",
        Config.class,
        "The HAR model's terms: log volatility and range, from a day to a quarter.");
  }

  @Override
  public Encoder create(Config config) {
    return new Terms();
  }

  /** It learns nothing, so it is its own fit. */
  private record Terms() implements MarketEncoder, NamedFeatures {
    @Override
    public int expectedWidth(WindowShape shape) {
      return NAMES.size();
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      check(training.shape());
      return this;
    }

    @Override
    public FittedEncoder restore(State state) {
      return this;
    }

    @Override
    public float[] of(MarketWindow window) {
      return new float[] {
        Recent.logVolatility(window, 1),
        Recent.logVolatility(window, 5),
        Recent.logVolatility(window, 21),
        Recent.logVolatility(window, 63),
        Recent.logRange(window, 1),
        Recent.logRange(window, 5),
        Recent.logRange(window, 21),
        (float) Elementary.log(window.unit())
      };
    }

    @Override
    public List<String> columnNames() {
      return NAMES;
    }

    @Override
    public State state() {
      return State.EMPTY;
    }
  }
}
