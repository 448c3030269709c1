package glad.data.synth;

import java.util.Random;

/**
 * What sets each bar's volatility in a market with earnings: it is 1% times the exponential of
 * these three parts' sum. The arrays have one value for each bar, and are shared.
 *
 * @param market the same for every symbol
 * @param stock the symbol's own lasting level, and its own slow swings
 * @param earnings above 0 on its reporting day, which comes every 65 bars give or take one
 */
public record TrueVolatility(double[] market, double[] stock, double[] earnings) {
  private static final int QUARTER = 65;
  private static final double PERSISTENCE = 0.98;
  private static final double MARKET_SPREAD = 0.35;
  private static final double STOCK_SPREAD = 0.25;
  private static final double LEVEL_SPREAD = 0.2;
  private static final double REPORT = StrictMath.log(4);

  /** Its streams are its own, so that no part depends on a return. */
  static TrueVolatility of(int bars, long marketSeed, long seed) {
    Random reports = new Random(~seed);
    double level = LEVEL_SPREAD * reports.nextGaussian();
    double[] earnings = new double[bars];
    for (int due = 1 + reports.nextInt(QUARTER); due <= bars; due += QUARTER) {
      int day = due - 1 + reports.nextInt(3);
      if (day < bars) {
        earnings[day] = REPORT;
      }
    }
    return new TrueVolatility(
        swings(bars, 0, MARKET_SPREAD, new Random(~marketSeed)),
        swings(bars, level, STOCK_SPREAD, new Random(Long.reverse(seed))),
        earnings);
  }

  private static double[] swings(int bars, double level, double spread, Random random) {
    double[] values = new double[bars];
    double state = random.nextGaussian();
    for (int bar = 0; bar < bars; bar++) {
      state =
          PERSISTENCE * state + Math.sqrt(1 - PERSISTENCE * PERSISTENCE) * random.nextGaussian();
      values[bar] = level + spread * state;
    }
    return values;
  }

  double sum(int bar) {
    return market[bar] + stock[bar] + earnings[bar];
  }
}
