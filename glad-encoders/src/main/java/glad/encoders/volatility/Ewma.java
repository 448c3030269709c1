package glad.encoders.volatility;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.api.state.State;
import glad.encoders.series.FixedFeatures;
import glad.encoders.series.Recent;
import java.util.List;

/** The exponentially weighted volatility of the look-back's returns, as one feature. */
public final class Ewma extends NamedProvider<Ewma.Config> implements EncoderProvider<Ewma.Config> {
  public record Config(
      @Setting(
              value = "0.94",
              min = 0,
              max = 1,
              doc = "the weight of a squared return, as a share of the next one's")
          double decay) {}

  public Ewma() {
    super("ewma", Config.class, "Exponentially weighted volatility, as in RiskMetrics.");
  }

  @Override
  public Encoder create(Config config) {
    return new Average(config.decay());
  }

  private record Average(double decay) implements FixedFeatures {

    @Override
    public FittedEncoder restore(State state) {
      return new Average(state.number("decay"));
    }

    @Override
    public float[] of(MarketWindow window) {
      double squares = 0;
      double weights = 0;
      for (int ago = Recent.RETURNS - 1; ago >= 0; ago--) {
        double move = window.measure(Measure.RETURN, ago);
        squares = decay * squares + move * move;
        weights = decay * weights + 1;
      }
      return new float[] {(float) Series.logSize(Math.sqrt(squares / weights), window.unit())};
    }

    @Override
    public List<String> columnNames() {
      return List.of("ewma_volatility");
    }

    @Override
    public State state() {
      return State.builder().put("decay", decay).build();
    }
  }
}
