package glad.eval.problem.forecast;

import glad.api.series.Bars;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * The prices at which orders in one symbol could have been filled: each traded bar's open, which in
 * a file of closes is its close. Filling at the signal's own close would earn the bid-ask bounce.
 */
final class Fills {
  private final long[] times;
  private final double[] prices;
  private final long lastTime;
  private final BitSet reopenings = new BitSet();

  /**
   * Joins a symbol's stretches, oldest first.
   *
   * @param cut whether a fault in the data, and no real move, lies between two of them
   */
  Fills(List<Bars> stretches, BiPredicate<Bars, Bars> cut) {
    int size = stretches.stream().mapToInt(Bars::size).sum();
    long[] time = new long[size];
    double[] price = new double[size + 1];
    int count = 0;
    double unit = 1;
    double lastClose = Double.NaN;
    for (int stretch = 0; stretch < stretches.size(); stretch++) {
      Bars bars = stretches.get(stretch);
      reopenings.set(count);
      if (stretch > 0 && cut.test(stretches.get(stretch - 1), bars)) {
        unit *= lastClose / bars.open()[0];
      }
      for (int bar = 0; bar < bars.size(); bar++) {
        // An order waits through bars that only repeat the last price.
        if (bars.high()[bar] != lastClose || bars.low()[bar] != lastClose) {
          time[count] = bars.time()[bar];
          price[count++] = unit * bars.open()[bar];
        }
        lastClose = bars.close()[bar];
      }
    }
    price[count] = unit * lastClose;
    Bars last = stretches.get(stretches.size() - 1);
    lastTime = last.time()[last.size() - 1];
    times = Arrays.copyOf(time, count);
    prices = Arrays.copyOf(price, count + 1);
  }

  /**
   * The simple return of each position, from its own fill to that of the next. The last is held for
   * one bar, or across a hole that comes within its horizon, since only that hole ended the
   * signals. Where the bars end it is valued at their last close.
   *
   * @param decisions rising times
   */
  double[] returns(long[] decisions, int horizon) {
    int[] exits = exits(decisions, horizon);
    return IntStream.range(0, exits.length)
        .mapToDouble(i -> prices[exits[i]] / prices[after(decisions[i])] - 1)
        .toArray();
  }

  /** The bar in which each of those returns ends. */
  long[] exitTimes(long[] decisions, int horizon) {
    return Arrays.stream(exits(decisions, horizon))
        .mapToLong(exit -> exit < times.length ? times[exit] : lastTime)
        .toArray();
  }

  private int[] exits(long[] decisions, int horizon) {
    return IntStream.range(0, decisions.length)
        .map(
            i ->
                i + 1 < decisions.length
                    ? after(decisions[i + 1])
                    : lastExit(after(decisions[i]), horizon))
        .toArray();
  }

  private int lastExit(int fill, int horizon) {
    int reopening = reopenings.nextSetBit(fill + 1);
    return reopening > 0 && reopening <= fill + horizon
        ? reopening
        : Math.min(fill + 1, times.length);
  }

  private int after(long time) {
    int found = Arrays.binarySearch(times, time);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
