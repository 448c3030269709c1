package glad.candles;

/**
 * The classic patterns. Each is drawn as open, high, low and close of one to three candles, oldest
 * first, as percentages of the way from their lowest low to their highest high.
 */
@SuppressWarnings("ImmutableEnumChecker") // The drawing never leaves this class.
public enum Pattern {
  DOJI(50, 100, 0, 50),
  DRAGONFLY_DOJI(100, 100, 0, 100),
  GRAVESTONE_DOJI(0, 100, 0, 0),
  HAMMER(70, 100, 0, 95),
  SHOOTING_STAR(30, 100, 0, 5),
  BULLISH_MARUBOZU(0, 100, 0, 100),
  BEARISH_MARUBOZU(100, 100, 0, 0),
  BULLISH_ENGULFING(60, 70, 15, 25, 10, 100, 0, 90),
  BEARISH_ENGULFING(40, 85, 30, 75, 90, 100, 0, 10),
  BULLISH_HARAMI(95, 100, 0, 5, 30, 65, 20, 55),
  BEARISH_HARAMI(5, 100, 0, 95, 70, 80, 35, 45),
  PIERCING_LINE(95, 100, 20, 25, 5, 80, 0, 75),
  DARK_CLOUD_COVER(5, 80, 0, 75, 95, 100, 20, 25),
  MORNING_STAR(95, 100, 30, 35, 15, 25, 0, 12, 30, 90, 25, 85),
  EVENING_STAR(5, 70, 0, 65, 85, 100, 75, 88, 70, 75, 10, 15),
  THREE_WHITE_SOLDIERS(3, 42, 0, 40, 30, 72, 27, 70, 60, 100, 57, 98),
  THREE_BLACK_CROWS(97, 100, 58, 60, 70, 73, 28, 30, 40, 43, 0, 2);

  /** The prices of one candle. */
  static final int PRICES = 4;

  private final int[] percentages;

  Pattern(int... percentages) {
    this.percentages = percentages;
  }

  int bars() {
    return percentages.length / PRICES;
  }

  /** The mean squared distance to as many candles, drawn likewise but from 0 to 1. */
  double distance(double[] candles) {
    double sum = 0;
    for (int i = 0; i < percentages.length; i++) {
      double difference = candles[i] - percentages[i] / 100.0;
      sum += difference * difference;
    }
    return sum / percentages.length;
  }
}
