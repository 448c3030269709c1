package glad.encoders.history;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.encode.SequenceEncoder;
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

/** The {@code weekdays} encoder: a symbol's {@link Weekdays}, for a network to read. */
public final class WeekdayHistory extends NamedProvider<WeekdayHistory.Config>
    implements EncoderProvider<WeekdayHistory.Config> {
  /** The settings, which are the encoder too. */
  public record Config(
      @Setting(
              value = "785",
              min = 1,
              max = 2600,
              doc = "the last weekdays, whatever the study's window; 260 are a year")
          int length,
      @Setting(value = "true", doc = Centring.DOC) boolean peers)
      implements MarketEncoder, SequenceEncoder {
    @Override
    public int steps() {
      return length;
    }

    @Override
    public List<String> channels() {
      return Weekdays.CHANNELS;
    }

    @Override
    public int expectedWidth(WindowShape shape) {
      return length * Weekdays.CHANNELS.size();
    }

    @Override
    public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
      return new Steps(length, Centring.fit(peers, windows(training)));
    }

    @Override
    public FittedEncoder restore(State state) {
      return new Steps(length, Centring.restore(state));
    }
  }

  public WeekdayHistory() {
    super(
        "weekdays",
        Config.class,
        "Years of weekdays with the market's part taken out, as the input of a network.");
  }

  @Override
  public Encoder create(Config config) {
    return config;
  }

  private record Steps(int steps, Centring centring) implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      List<Window> rows = List.copyOf(windows);
      return Embeddings.onDemand(
          rows.size(),
          steps * Weekdays.CHANNELS.size(),
          (row, into, at) ->
              ((MarketWindow) rows.get(row)).copyWeekdays(steps, needsPeers(), into, at));
    }

    @Override
    public boolean needsPeers() {
      return centring == Centring.MARKET;
    }

    @Override
    public int barsSeen(int windowLength) {
      return steps;
    }

    @Override
    public int history() {
      return Weekdays.barsRead(steps);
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
