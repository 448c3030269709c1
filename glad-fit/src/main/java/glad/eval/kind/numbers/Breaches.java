package glad.eval.kind.numbers;

import glad.eval.result.RiskBacktest;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Backtests one model's {@link Tails}. It takes each symbol's rows in order of time, on one thread.
 */
public final class Breaches {
  private final Count var1 = new Count("var_1", 0.01);
  private final Count var5 = new Count("var_5", 0.05);
  private final Count shortfall = new Count("shortfall_2_5", 0.025);
  private double fallen;
  private double foreseen;

  /**
   * Takes one row.
   *
   * @param symbol its index in the panel
   * @param figures as fractions of the price
   */
  public void add(int symbol, long time, double fall, Tails figures) {
    var1.add(symbol, time, fall, figures.var1());
    var5.add(symbol, time, fall, figures.var5());
    shortfall.add(symbol, time, fall, figures.var25());
    if (fall > figures.var25()) {
      fallen += fall;
      foreseen += figures.shortfall();
    }
  }

  /** One for each figure that some row had. */
  public List<RiskBacktest> results(String arm, String head, long seed) {
    return Stream.of(var1, var5, shortfall)
        .filter(count -> count.rows > 0)
        .map(
            count ->
                new RiskBacktest(
                    arm,
                    head,
                    seed,
                    count.figure,
                    count.level,
                    count.rows,
                    count.breaches,
                    (double) count.repeats / count.rowsAfterBreach,
                    count.worstDatesShare(),
                    count.loss / count.rows,
                    count.equals(shortfall) ? fallen / foreseen : Double.NaN))
        .toList();
  }

  private static final class Count {
    final String figure;
    final double level;
    final BitSet justBreached = new BitSet();
    final Map<Long, Integer> byDate = new HashMap<>();
    final Set<Long> dates = new HashSet<>();
    long lastTime = Long.MIN_VALUE;
    long rows;
    long breaches;
    long rowsAfterBreach;
    long repeats;
    double loss;

    Count(String figure, double level) {
      this.figure = figure;
      this.level = level;
    }

    void add(int symbol, long time, double fall, double limit) {
      if (Double.isNaN(limit)) {
        return;
      }
      boolean breach = fall > limit;
      rows++;
      if (time != lastTime) {
        dates.add(time);
        lastTime = time;
      }
      loss += (fall - limit) * (breach ? 1 - level : -level);
      if (justBreached.get(symbol)) {
        justBreached.clear(symbol);
        rowsAfterBreach++;
        repeats += breach ? 1 : 0;
      }
      if (breach) {
        justBreached.set(symbol);
        breaches++;
        byDate.merge(time, 1, Integer::sum);
      }
    }

    /** One symbol alone breaches at most once a date, so its dates say nothing. */
    double worstDatesShare() {
      return byDate.size() == breaches
          ? Double.NaN
          : byDate.values().stream()
                  .sorted(Comparator.reverseOrder())
                  .limit(Math.max(1, dates.size() / 100))
                  .mapToDouble(count -> count)
                  .sum()
              / breaches;
    }
  }
}
