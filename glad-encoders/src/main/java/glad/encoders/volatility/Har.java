package glad.encoders.volatility;

import glad.api.NamedProvider;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.series.MarketWindow;
import glad.encoders.series.FixedFeatures;
import glad.encoders.series.Recent;
import glad.tensor.kernel.Elementary;
import java.util.List;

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

  private record Terms() implements FixedFeatures {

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
  }
}
