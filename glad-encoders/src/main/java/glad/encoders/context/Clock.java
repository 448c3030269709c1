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
 * day on earlier days. Without them, any encoder that can tell the time seems to have skill.
 *
 * @param horizon the returns after a bar that its volatility covers
 */
record Clock(int horizon) implements FeatureGroup {
  private static final int HARMONICS = 4;
  private static final int EARLIER_DAYS = 10;

  static final List<String> NAMES =
      Stream.of(
              IntStream.rangeClosed(1, HARMONICS)
                  .boxed()
                  .flatMap(j -> Stream.of("clock_sin_" + j, "clock_cos_" + j)),
              Arrays.stream(DayOfWeek.values()).map(day -> day.name().toLowerCase(Locale.ROOT)),
              Stream.of("slot_volatility"))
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
    row[at++] = (float) slotVolatility(window);
    return at;
  }

  /** Over the earlier days that the look-back holds and whose horizon has ended; 0 if none. */
  private double slotVolatility(MarketWindow window) {
    double sum = 0;
    int days = 0;
    for (int ago = horizon; ago <= Recent.RETURNS && days < EARLIER_DAYS; ago++) {
      if ((window.time(0) - window.time(ago)) % DAY == 0) {
        double after = Recent.rootMeanSquare(window, Measure.RETURN, ago - horizon, horizon);
        sum += Series.logSize(after, window.unit());
        days++;
      }
    }
    return days == 0 ? 0 : sum / days;
  }
}
