package glad.api.series;

import glad.tensor.kernel.Elementary;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A symbol's history on a clock of weekdays, on which a quarter is always 65 steps and a year 260.
 * Each bar is a step, and so is each weekday without one. Every bar is scaled by what was known at
 * that bar, so the steps are computed once and a window only copies them; see {@link
 * MarketWindow#copyWeekdays}.
 *
 * <p>Experimental: it may change in a later release.
 */
public final class Weekdays {
  /**
   * Of each step: the asinh of its absolute gap, absolute return and range, in its own unit; its
   * log volume less the trailing median; and the asinh of its return. All are then centred, and
   * scaled to a deviation of about 1.
   */
  public static final List<String> CHANNELS =
      List.of("gap-size", "return-size", "range", "volume", "return");

  /** The first channels, which tell how active a bar was, and from which the market is taken. */
  public static final int SIZES = 4;

  static final int WIDTH = SIZES + 1;

  /** The earlier bars that a bar needs for its unit. Those before it are steps of zeros. */
  private static final int FIRST_BAR = 20;

  /** A price that is pinned, as before a merger, must not turn its ticks into large moves. */
  private static final double LEAST_DAILY_UNIT = 0.003;

  private static final double LEAST_INTRADAY_UNIT = 1e-5;
  private static final float LARGEST_VOLUME = 3;
  private static final float NO_VOLUME = -2;

  /** The sizes' means on US stocks before 2015, which stand in where there is no market. */
  static final float[] USUAL = {0.37f, 0.72f, 1.2f, 0};

  private static final float[] FACTORS = {2.5f, 2, 2.5f, 1.5f, 1};

  private final int[] stepOfBar;

  /** {@code [step, channel]}. */
  private final float[] values;

  /** Without a market, the sizes are centred on their usual levels. */
  Weekdays(Series series, @Nullable MarketMeans market) {
    long[] time = series.bars.time();
    stepOfBar = new int[time.length];
    for (int bar = 1; bar < time.length; bar++) {
      long missed = weekdaysBefore(day(time[bar])) - weekdaysBefore(day(time[bar - 1]) + 1);
      stepOfBar[bar] = Math.toIntExact(stepOfBar[bar - 1] + 1 + Math.max(0, missed));
    }
    values = new float[Math.multiplyExact(stepOfBar[time.length - 1] + 1, WIDTH)];
    float[] own = ofBars(series);
    if (market == null) {
      for (int at = 0; at < own.length; at += WIDTH) {
        for (int channel = 0; channel < SIZES; channel++) {
          own[at + channel] -= USUAL[channel];
        }
      }
    } else {
      market.subtract(time, own);
    }
    for (int bar = FIRST_BAR; bar < time.length; bar++) {
      for (int channel = 0; channel < WIDTH; channel++) {
        values[stepOfBar[bar] * WIDTH + channel] = own[bar * WIDTH + channel] * FACTORS[channel];
      }
    }
  }

  /** The bars, the last included, on which a window of so many steps can depend. */
  public static int barsRead(int steps) {
    return steps + Series.SCALING_LOOK_BACK;
  }

  /** The steps that end with bar {@code end}, after zeros for those before the first bar. */
  void copy(int end, int steps, float[] into, int at) {
    int last = stepOfBar[end] + 1;
    int missing = Math.max(0, steps - last) * WIDTH;
    int count = steps * WIDTH - missing;
    Arrays.fill(into, at, at + missing, 0);
    System.arraycopy(values, last * WIDTH - count, into, at + missing, count);
  }

  /** {@code [bar, channel]}, neither centred nor scaled. */
  static float[] ofBars(Series series) {
    int size = series.bars.size();
    double least = series.bars.scale() == TimeScale.DATE ? LEAST_DAILY_UNIT : LEAST_INTRADAY_UNIT;
    double[] early = series.earlyUnits();
    float[] values = new float[size * WIDTH];
    for (int bar = FIRST_BAR; bar < size; bar++) {
      double perUnit = 1 / Math.max(least, bar < early.length ? early[bar] : series.unit[bar]);
      int from = bar * Series.STRIDE;
      int at = bar * WIDTH;
      float move = scaled(series.measures[from + Measure.RETURN.channel()], perUnit);
      values[at] = Math.abs(scaled(series.measures[from + Measure.GAP.channel()], perUnit));
      values[at + 1] = Math.abs(move);
      values[at + 2] = scaled(series.measures[from + Measure.RANGE.channel()], perUnit);
      values[at + 3] =
          volume(series.measures[from + MarketWindow.VOLUME_CHANNEL], series.usualLogVolume[bar]);
      values[at + 4] = move;
    }
    return values;
  }

  private static float scaled(double measure, double perUnit) {
    return Elementary.asinh((float) (measure * perUnit));
  }

  /** A bar without a volume was idle, unless the symbol never has one. */
  private static float volume(double logVolume, double usual) {
    if (Double.isNaN(logVolume)) {
      return Double.isNaN(usual) ? 0 : NO_VOLUME;
    }
    return (float) Math.max(-LARGEST_VOLUME, Math.min(LARGEST_VOLUME, logVolume - usual));
  }

  private static long day(long time) {
    return Math.floorDiv(time, TimeScale.DAY);
  }

  /** Counted from Monday 1969-12-29. */
  private static long weekdaysBefore(long epochDay) {
    return 5 * Math.floorDiv(epochDay + 3, 7) + Math.min(5, Math.floorMod(epochDay + 3, 7));
  }
}
