package glad.encoders.history;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Weekdays;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.MarketEncoder;
import java.util.List;
import java.util.random.RandomGenerator;

/** The {@code lags} encoder: the hand-made rival of a network that reads years of weekdays. */
public final class Lags extends NamedProvider<Lags.Config> implements EncoderProvider<Lags.Config> {
  /** The settings, which are the encoder too. */
  public record Config(@Setting(value = "true", doc = Centring.DOC) boolean peers)
      implements MarketEncoder {
    @Override
    public int expectedWidth(WindowShape shape) {
      return LagFeatures.NAMES.size();
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return new Features(Centring.fit(peers, windows(training)));
    }

    @Override
    public FittedEncoder restore(State state) {
      return new Features(Centring.restore(state));
    }
  }

  public Lags() {
    super(
        "lags",
        Config.class,
        "How active the coming week was in each earlier quarter, over three years.");
  }

  @Override
  public Encoder create(Config config) {
    return config;
  }

  private record Features(Centring centring) implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      LagFeatures features = new LagFeatures(needsPeers());
      return Embeddings.wrap(
          windows.stream().map(each -> features.of((MarketWindow) each)).toArray(float[][]::new),
          LagFeatures.NAMES.size());
    }

    @Override
    public List<String> columnNames() {
      return LagFeatures.NAMES;
    }

    @Override
    public boolean needsPeers() {
      return centring == Centring.MARKET;
    }

    @Override
    public int history() {
      return Weekdays.barsRead(LagFeatures.STEPS);
    }

    @Override
    public State state() {
      return centring.state();
    }

    @Override
    public Description describe() {
      return centring.describe();
    }
  }
}
