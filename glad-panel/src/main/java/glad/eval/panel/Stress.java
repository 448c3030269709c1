package glad.eval.panel;

import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.eval.data.BarEdits;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;

/** Ways to alter a test window while its outcome stays as it was. */
public enum Stress {
  /** Every price times 100, and every volume divided by it, as in a reverse split. */
  PRICE_SCALE,
  /** Prices rounded to a tick of half a typical move. */
  TICK_ROUNDING,
  /** Each wick's length times a random factor from 0.5 to 1.5. */
  WICK_NOISE,
  /** A rise of a quarter of a typical move added to each bar of the window. */
  ADDED_TREND,
  /** Every move of the window's last {@link #SCALED_BARS} bars times 1.5. */
  SCALED_VOLATILITY;

  /** Altering a window rebuilds its whole look-back, so stress tests use a sample of each fold. */
  public static final int ROWS = 300;

  /**
   * Windows are measured in a unit that their past year sets. Scaling all of a long window would
   * scale the unit too, and so change nothing.
   */
  private static final int SCALED_BARS = 32;

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * The row's window, with its look-back altered alike for every arm.
   *
   * @param history the bars that an arm reads, if they are more; the earlier ones keep their moves
   */
  public MarketWindow apply(MarketPanel panel, int row, int history) {
    int lookBack = panel.framing().lookBack();
    int end = panel.bar(row) + 1;
    Bars bars = panel.bars(row).slice(Math.max(0, end - Math.max(lookBack, history)), end);
    int first = bars.size() - lookBack;
    Bars recent = bars.slice(first, bars.size());
    Bars edited = BarEdits.repriced(recent, edit(recent, panel.framing().window()));
    double level = edited.close()[0] / recent.close()[0];
    Bars altered =
        BarEdits.repriced(
            bars,
            (bar, field, price) -> bar < first ? price * level : edited.column(field)[bar - first]);
    if (this == PRICE_SCALE) {
      Arrays.setAll(altered.volume(), bar -> bars.volume()[bar] / 100);
    }
    return panel.window(row, altered);
  }

  private BarEdits.PriceEdit edit(Bars bars, int window) {
    int last = bars.size() - 1;
    int before = last - (this == SCALED_VOLATILITY ? Math.min(window, SCALED_BARS) : window);
    double[] close = bars.close();
    double sum = 0;
    for (int bar = 1; bar <= last; bar++) {
      sum += Math.abs(close[bar] / close[bar - 1] - 1);
    }
    double typical = Math.max(sum / last, 1e-9);
    double tick = close[last] * typical / 2;
    SplittableRandom random = new SplittableRandom(bars.time()[last]);
    return switch (this) {
      case PRICE_SCALE -> (bar, field, price) -> price * 100;
      case TICK_ROUNDING -> (bar, field, price) -> Math.max(1, Math.rint(price / tick)) * tick;
      case WICK_NOISE ->
          (bar, field, price) -> {
            if (field == Field.OPEN || field == Field.CLOSE) {
              return price;
            }
            double open = bars.open()[bar];
            double body =
                field == Field.HIGH ? Math.max(open, close[bar]) : Math.min(open, close[bar]);
            double stretch = 0.5 + random.nextDouble();
            double wick = field == Field.HIGH ? price / body - 1 : body / price - 1;
            return field == Field.HIGH ? body * (1 + wick * stretch) : body / (1 + wick * stretch);
          };
      case ADDED_TREND ->
          (bar, field, price) -> price * Math.exp(typical / 4 * (Math.max(bar, before) - last));
      case SCALED_VOLATILITY ->
          (bar, field, price) ->
              price * Math.sqrt((bar > before ? price : close[before]) / close[last]);
    };
  }
}
