package glad.encoders.factors;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The last quarter's returns of a date's symbols, matched by time since their holidays may differ.
 *
 * @param returns {@code [symbol][bars ago]}; NaN where a symbol had no bar
 * @param market the equal-weighted mean of each bar
 */
record MarketReturns(double[][] returns, double[] market) {
  private static final int BARS = 63;

  static MarketReturns of(List<MarketWindow> windows) {
    // The symbol that missed the fewest bars sets the calendar.
    MarketWindow calendar = Collections.max(windows, Comparator.comparingLong(w -> w.time(BARS)));
    long[] times = new long[BARS];
    Arrays.setAll(times, calendar::time);
    double[][] returns = new double[windows.size()][];
    double[] market = new double[BARS];
    int[] counts = new int[BARS];
    for (int symbol = 0; symbol < returns.length; symbol++) {
      returns[symbol] = at(times, windows.get(symbol));
      for (int bar = 0; bar < BARS; bar++) {
        if (!Double.isNaN(returns[symbol][bar])) {
          market[bar] += returns[symbol][bar];
          counts[bar]++;
        }
      }
    }
    Arrays.setAll(market, bar -> market[bar] / counts[bar]);
    return new MarketReturns(returns, market);
  }

  /** Of one symbol's returns (y) to the market's (x). */
  Comovement exposure(int symbol) {
    Comovement sums = new Comovement();
    for (int bar = 0; bar < BARS; bar++) {
      if (!Double.isNaN(returns[symbol][bar])) {
        sums.add(market[bar], returns[symbol][bar]);
      }
    }
    return sums;
  }

  private static double[] at(long[] times, MarketWindow window) {
    double[] returns = new double[BARS];
    int ago = 0;
    for (int bar = 0; bar < BARS; bar++) {
      while (window.time(ago) > times[bar]) {
        ago++;
      }
      returns[bar] =
          window.time(ago) == times[bar] ? window.measure(Measure.RETURN, ago) : Double.NaN;
    }
    return returns;
  }
}
