package glad.candles;

import glad.api.ConfigException;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.Description;
import glad.api.state.State;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * Gives two features per pattern: its distance ending on the last bar, and the least of those
 * ending on the {@code recent} last bars. It learns nothing.
 */
record CandleEncoder(List<Pattern> patterns, int recent) implements Encoder {
  private static final List<Field> PRICES = List.of(Field.OPEN, Field.HIGH, Field.LOW, Field.CLOSE);

  @Override
  public int lookBack(int windowLength) {
    return windowLength;
  }

  @Override
  public boolean deterministic() {
    return true;
  }

  @Override
  public void check(WindowShape shape) {
    if (!shape.market()) {
      throw new ConfigException("", "candles needs price bars, but the data is labelled cases");
    }
    long needed = recent - 1L + longest();
    if (needed > shape.length()) {
      throw new ConfigException(
          "recent",
          "the patterns need "
              + needed
              + " bars, but the window has "
              + shape.length()
              + "; lower recent or raise window");
    }
  }

  @Override
  public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
    check(training.shape());
    return new Distances(this);
  }

  @Override
  public FittedEncoder restore(State state) {
    return new Distances(this);
  }

  private int longest() {
    return patterns.stream().mapToInt(Pattern::bars).max().orElseThrow();
  }

  private float[] features(MarketWindow window) {
    float[] features = new float[2 * patterns.size()];
    double[][] byBars = new double[longest()][];
    for (int ago = 0; ago < recent; ago++) {
      for (int bars = 1; bars <= byBars.length; bars++) {
        byBars[bars - 1] = drawn(window, ago, bars);
      }
      for (int p = 0; p < patterns.size(); p++) {
        float distance = (float) patterns.get(p).distance(byBars[patterns.get(p).bars() - 1]);
        if (ago == 0) {
          Arrays.fill(features, 2 * p, 2 * p + 2, distance);
        }
        features[2 * p + 1] = Math.min(features[2 * p + 1], distance);
      }
    }
    return features;
  }

  /** The candles that end {@code ago} bars back, from 0 at their low to 1 at their high. */
  private static double[] drawn(MarketWindow window, int ago, int bars) {
    double[] prices = new double[bars * Pattern.PRICES];
    double low = Double.POSITIVE_INFINITY;
    double high = 0;
    for (int i = 0; i < prices.length; i++) {
      prices[i] = window.get(PRICES.get(i % Pattern.PRICES), ago + bars - 1 - i / Pattern.PRICES);
      low = Math.min(low, prices[i]);
      high = Math.max(high, prices[i]);
    }
    for (int i = 0; i < prices.length; i++) {
      // Adjusting for dividends can leave still prices a rounding error apart.
      prices[i] = high - low > 1e-12 * high ? (prices[i] - low) / (high - low) : 0.5;
    }
    return prices;
  }

  private record Distances(CandleEncoder encoder) implements FittedEncoder {
    @Override
    public Embeddings encode(List<Window> windows) {
      return Embeddings.wrap(
          windows.stream().map(w -> encoder.features((MarketWindow) w)).toArray(float[][]::new),
          2 * encoder.patterns.size());
    }

    @Override
    public State state() {
      return State.EMPTY;
    }

    @Override
    public Description describe() {
      Map<String, String> facts = Map.of("patterns", Integer.toString(encoder.patterns.size()));
      return new Description(facts, List.of(), List.of(), List.of());
    }
  }
}
