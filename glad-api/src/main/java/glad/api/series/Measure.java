package glad.api.series;

import java.util.Locale;

/**
 * The log ratios that describe a candle; their order is that of a market window's first channels.
 * In a valid candle both wicks are at least 0 and {@code range = |return - gap| + both wicks}.
 */
public enum Measure {
  /** Open over the previous close. */
  GAP(0),
  /** Close over the previous close. */
  RETURN(1),
  /** High over the top of the body. */
  UPPER_WICK(2),
  /** Bottom of the body over the low. */
  LOWER_WICK(3),
  /** High over low. */
  RANGE(4);

  private final int channel;

  Measure(int channel) {
    this.channel = channel;
  }

  /** This measure's index among a market window's channels. */
  public int channel() {
    return channel;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
