package glad.data.synth;

import glad.api.series.Bars;
import glad.api.series.TimeScale;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Stochastic volatility with one market factor. Volatility never depends on a return's sign, so
 * without motifs any sum of coming returns is symmetric, whatever the past.
 *
 * <p>{@link Random} is used because its Gaussian is specified to the bit on every JDK.
 */
final class Simulation {
  /**
   * Returns in volatilities; the first motif predicts a rise. They share their values and both
   * ends, so trailing returns and volatilities over 1, 5 or 6 bars cannot tell them apart.
   */
  static final double[][] MOTIFS = {{1, 1.5, 1.5, -1.5, -1.5, -1}, {1, -1.5, -1.5, 1.5, 1.5, -1}};

  private static final int MOTIF_BARS = 6;
  private static final int DRIFT_BARS = 5;
  private static final double MOTIF_NOISE = 0.3;

  /** Five idle bars on average and one outcome go with each motif: half of all bars. */
  private static final double MOTIF_START = 1.0 / 6;

  private static final double USUAL_VOLATILITY = 0.01;
  private static final double PERSISTENCE = 0.98;
  private static final double LOG_VOLATILITY_SPREAD = 0.4;
  private static final double OVERNIGHT_VARIANCE = 0.15;
  private static final MathContext QUOTE_DIGITS = new MathContext(8);

  private final long[] time;
  private final long marketSeed;
  private final double correlation;
  private final double motifStrength;
  private final double crossStrength;

  Simulation(
      long[] time,
      long marketSeed,
      double correlation,
      double motifStrength,
      double crossStrength) {
    this.time = time;
    this.marketSeed = marketSeed;
    this.correlation = correlation;
    this.motifStrength = motifStrength;
    this.crossStrength = crossStrength;
  }

  static BigDecimal quoted(double price) {
    return new BigDecimal(price).round(QUOTE_DIGITS);
  }

  /** Without a truth, one stress that is partly the market's sets the volatility. */
  Bars run(String symbol, long seed, @Nullable TrueVolatility truth) {
    Random market = new Random(marketSeed);
    Random own = new Random(seed);
    Planter planter = new Planter(own);
    double[] open = new double[time.length];
    double[] high = new double[time.length];
    double[] low = new double[time.length];
    double[] close = new double[time.length];
    double[] volume = new double[time.length];
    double level = 0;
    double stress = shock(market, own);
    for (int bar = 0; bar < time.length; bar++) {
      stress = PERSISTENCE * stress + Math.sqrt(1 - PERSISTENCE * PERSISTENCE) * shock(market, own);
      if (truth != null) {
        stress = truth.sum(bar) / LOG_VOLATILITY_SPREAD;
      }
      double volatility = USUAL_VOLATILITY * StrictMath.exp(LOG_VOLATILITY_SPREAD * stress);
      double move = planter.next(shock(market, own));
      // A Brownian bridge places the open, so the gap says nothing about the rest of the day.
      double gap =
          OVERNIGHT_VARIANCE * move
              + Math.sqrt(OVERNIGHT_VARIANCE * (1 - OVERNIGHT_VARIANCE)) * own.nextGaussian();
      open[bar] = price(level + volatility * gap);
      high[bar] = price(level + volatility * (Math.max(gap, move) + wick(own)));
      low[bar] = price(level + volatility * (Math.min(gap, move) - wick(own)));
      level += volatility * move;
      close[bar] = price(level);
      double activity = 0.3 * stress + 0.2 * Math.abs(move) + 0.25 * own.nextGaussian();
      volume[bar] = Math.ceil(1e6 * StrictMath.exp(activity));
    }
    return Bars.of(symbol, TimeScale.DATE, time, open, high, low, close, volume);
  }

  private double shock(Random market, Random own) {
    return Math.sqrt(correlation) * market.nextGaussian()
        + Math.sqrt(1 - correlation) * own.nextGaussian();
  }

  private static double wick(Random random) {
    return 0.4 * Math.abs(random.nextGaussian());
  }

  private static double price(double level) {
    return quoted(100 * StrictMath.exp(level)).doubleValue();
  }

  /** Turns one symbol's shocks into idle bars, motifs and their outcomes. */
  private final class Planter {
    private final Random random;
    private int motif = -1;
    private int step;

    Planter(Random random) {
      this.random = random;
    }

    double next(double shock) {
      if (motif < 0) {
        if (motifStrength + crossStrength == 0 || random.nextDouble() >= MOTIF_START) {
          return shock;
        }
        motif = random.nextInt(MOTIFS.length);
        step = 0;
      }
      if (step < MOTIF_BARS) {
        return MOTIFS[motif][step++] + MOTIF_NOISE * shock;
      }
      double move = step == MOTIF_BARS && motifStrength > 0 ? signed(shock) : shock;
      double drift = (motif == 0 ? 0.5 : -0.5) * crossStrength;
      if (++step == MOTIF_BARS + (crossStrength > 0 ? DRIFT_BARS : 1)) {
        motif = -1;
      }
      return move + drift;
    }

    private double signed(double shock) {
      boolean keepsPromise = random.nextDouble() < 0.5 + motifStrength / 2;
      return (motif == 0) == keepsPromise ? Math.abs(shock) : -Math.abs(shock);
    }
  }
}
