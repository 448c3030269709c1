package glad.eval.problem.ranking;

import glad.api.series.Ranks;
import glad.eval.kind.ranking.Holding;
import glad.eval.kind.ranking.RankedDates;
import glad.eval.panel.MarketPanel;
import java.util.Arrays;

/**
 * What followed the symbols of one test date, whichever arm ranked them.
 *
 * @param symbols the panel's index of each row's symbol
 * @param capped the returns, held within ten times the range of their middle 80% beyond that range,
 *     so that one absurd return cannot decide a mean
 * @param delayedRanks {@code [delay][row]} for the first of {@link #DELAYS}: as many as the data
 *     reach
 */
record DateReturns(
    long time, int[] symbols, double[] returns, double[] capped, double[][] delayedRanks) {
  /** In dates. */
  static final int[] DELAYS = {0, 1, 2, 5, 10};

  private static final int RANGES_ALLOWED = 10;

  static DateReturns of(MarketPanel panel, int[] rows, int horizon, RankedDates dates) {
    long time = panel.decidedAt(rows[0]);
    double[][] returns =
        Arrays.stream(DELAYS)
            .filter(delay -> dates.after(time, delay + horizon) < Long.MAX_VALUE)
            .mapToObj(
                delay -> {
                  long decided = dates.after(time, delay);
                  long closed = dates.after(decided, horizon);
                  return Arrays.stream(rows)
                      .mapToDouble(
                          row -> Holding.earned(panel.bars(row), panel.bar(row), decided, closed))
                      .toArray();
                })
            .toArray(double[][]::new);
    return new DateReturns(
        time,
        Arrays.stream(rows).map(panel::symbolOf).toArray(),
        returns[0],
        capped(returns[0]),
        Arrays.stream(returns).map(Ranks::centred).toArray(double[][]::new));
  }

  static double[] capped(double[] returns) {
    double[] sorted = Arrays.stream(returns).sorted().toArray();
    double low = sorted[sorted.length / 10];
    double high = sorted[sorted.length - 1 - sorted.length / 10];
    double allowed = RANGES_ALLOWED * (high - low);
    return Arrays.stream(returns)
        .map(each -> Math.max(low - allowed, Math.min(high + allowed, each)))
        .toArray();
  }
}
