package glad.eval.data;

import glad.api.series.Bars;
import glad.api.series.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;

/** Altered copies of bars, for the chance level, the audit and the stress tests. */
public final class BarEdits {
  private static final List<Field> PRICES = List.of(Field.OPEN, Field.HIGH, Field.LOW, Field.CLOSE);

  private BarEdits() {}

  /** A new price for one field of one bar; it must keep the order of a bar's four prices. */
  public interface PriceEdit {
    double apply(int bar, Field field, double price);
  }

  /** A copy with other prices. Its arrays are fresh, so the caller may go on to fill them. */
  public static Bars repriced(Bars bars, PriceEdit edit) {
    Bars copy = bars.slice(0, bars.size());
    for (Field field : PRICES) {
      double[] prices = bars.column(field);
      Arrays.setAll(copy.column(field), bar -> edit.apply(bar, field, prices[bar]));
    }
    return copy;
  }

  /**
   * Whole bars in a random order on the same dates, which leaves nothing to predict. Stretches of
   * one length get one order, so symbols that moved together still do.
   */
  public static Bars shuffled(Bars bars, long seed) {
    int size = bars.size();
    int[] order = new int[size];
    SplittableRandom random = new SplittableRandom(seed * 1_000_003 + size);
    for (int bar = 1; bar < size; bar++) {
      int other = 1 + random.nextInt(bar);
      order[bar] = order[other];
      order[other] = bar;
    }
    double[] close = bars.close();
    double[] factor = new double[size];
    factor[0] = 1;
    for (int bar = 1; bar < size; bar++) {
      factor[bar] = factor[bar - 1] * close[order[bar - 1]] / close[order[bar] - 1];
    }
    Bars copy = repriced(bars, (bar, field, price) -> bars.column(field)[order[bar]] * factor[bar]);
    Arrays.setAll(copy.volume(), bar -> bars.volume()[order[bar]]);
    bars.extras()
        .forEach(
            (name, column) -> {
              double[] moved = Objects.requireNonNull(copy.extras().get(name));
              Arrays.setAll(moved, bar -> column[order[bar]]);
            });
    return copy;
  }

  /** The same bars up to {@code cut}, and quite different prices, volumes and extras after it. */
  public static Bars rewrittenAfter(Bars bars, long cut) {
    int first = bars.countBefore(cut + 1);
    SplittableRandom random = new SplittableRandom(cut ^ bars.symbol().hashCode());
    double[] factor = new double[bars.size()];
    // The jump goes against the real move, so that a label that peeks at it must change.
    double jump =
        first < bars.size() && first > 0 && bars.close()[first] > bars.close()[first - 1]
            ? 0.1
            : 10;
    Arrays.setAll(factor, bar -> bar < first ? 1 : jump * (0.8 + 0.4 * random.nextDouble()));
    Bars copy = repriced(bars, (bar, field, price) -> price * factor[bar]);
    for (int bar = first; bar < bars.size(); bar++) {
      copy.volume()[bar] *= 2 + 5 * random.nextDouble();
      for (double[] extra : copy.extras().values()) {
        extra[bar] = random.nextDouble() - 3 * extra[bar];
      }
    }
    return copy;
  }

  /**
   * The same bars, but that bar {@code to} has the candle and volume of bar {@code from}; neither
   * is the first. Earlier prices are rescaled, so no other bar's moves change.
   */
  public static Bars repeated(Bars bars, int from, int to) {
    double[] close = bars.close();
    double own = close[to] / close[from];
    double earlier = close[from - 1] * own / close[to - 1];
    Bars copy =
        repriced(
            bars,
            (bar, field, price) ->
                bar == to ? bars.column(field)[from] * own : bar < to ? price * earlier : price);
    copy.volume()[to] = bars.volume()[from];
    return copy;
  }

  public static Bars truncatedAfter(Bars bars, long cut) {
    return bars.slice(0, bars.countBefore(cut + 1));
  }
}
