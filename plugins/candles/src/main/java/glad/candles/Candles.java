package glad.candles;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import java.util.List;

/** The {@code candles} encoder. */
public final class Candles extends NamedProvider<Candles.Config>
    implements EncoderProvider<Candles.Config> {

  /** The settings. */
  public record Config(
      @Setting(value = "[]", doc = "The patterns to look for; empty is all of them.")
          List<Pattern> patterns,
      @Setting(value = "5", min = 1, doc = "The last bars on which a recent pattern may end.")
          int recent) {}

  public Candles() {
    super(
        "candles", Config.class, "How closely the latest bars match classic candlestick patterns.");
  }

  @Override
  public Encoder create(Config config) {
    List<Pattern> patterns =
        config.patterns().isEmpty() ? List.of(Pattern.values()) : config.patterns();
    return new CandleEncoder(patterns.stream().distinct().toList(), config.recent());
  }
}
