package glad.encoders.context;

import static glad.api.series.TimeScale.DAY;

import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.encoders.series.Recent;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * For intraday bars: the time of day, the weekday, and the volatility that followed this time of
 * day on earlier days and weeks. Without them, any encoder that can tell the time seems to have
 * skill.
 *
 * @param horizon the returns after a bar that its volatility covers
 */
record TimeOfDay(int horizon) implements FeatureGroup {
  private static final int HARMONICS = 4;
  private static final int EARLIER_SLOTS = 10;

  static final List<String> NAMES =
      Stream.of(
              IntStream.rangeClosed(1, HARMONICS)
                  .boxed()
                  .flatMap(j -> Stream.of("clock_sin_" + j, "clock_cos_" + j)),
              Arrays.stream(DayOfWeek.values()).map(day -> day.name().toLowerCase(Locale.ROOT)),
              Stream.of(
                  "slot_volatility", "slot_range", "weekly_slot_volatility", "weekly_slot_range"))
          .flatMap(names -> names)
          .toList();

  @Override
  public int write(MarketWindow window, float[] row, int at) {
    double angle = 2 * Math.PI * Math.floorMod(window.time(0), DAY) / DAY;
    for (int j = 1; j <= HARMONICS; j++) {
      row[at++] = (float) StrictMath.sin(j * angle);
      row[at++] = (float) StrictMath.cos(j * angle);
    }
    DayOfWeek today = TimeScale.toDateTime(window.time(0)).getDayOfWeek();
    for (DayOfWeek day : DayOfWeek.values()) {
      row[at++] = day == today ? 1 : 0;
    }
    return writeSlot(window, 7 * DAY, row, writeSlot(window, DAY, row, at));
  }

  /** Over the earlier periods that the look-back holds and whose horizon has ended; 0 if none. */
  private int writeSlot(MarketWindow window, long period, float[] row, int at) {
    double volatility = 0;
    double range = 0;
    int slots = 0;
    long wanted = window.time(0) - period;
    for (int ago = horizon; ago <= Recent.RETURNS && slots < EARLIER_SLOTS; ago++) {
      long time = window.time(ago);
      if (time < wanted) {
        wanted = time - Math.floorMod(time - wanted, period);
      }
      if (time == wanted) {
        int end = ago - horizon;
        volatility +=
            Series.logSize(
                Recent.rootMeanSquare(window, Measure.RETURN, end, horizon), window.unit());
        range += Series.logSize(Recent.mean(window, Measure.RANGE, end, horizon), window.unit());
        slots++;
      }
    }
    row[at] = (float) (volatility / Math.max(1, slots));
    row[at + 1] = (float) (range / Math.max(1, slots));
    return at + 2;
  }
}
