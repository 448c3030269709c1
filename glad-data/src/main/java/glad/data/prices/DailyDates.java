package glad.data.prices;

import static glad.api.series.TimeScale.DAY;
import static glad.data.prices.Timeline.HOUR;

import glad.api.series.TimeScale;
import glad.data.time.Stamp;
import java.time.DayOfWeek;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Mends the dates of daily bars that are stamped in UTC, on the evening before their day. */
final class DailyDates {
  private DailyDates() {}

  /**
   * Moves bars on Sunday to Thursday evenings to the Monday to Friday after, and says if Sundays
   * remain in the place of Fridays.
   *
   * @param zoned whether the user's zone has given the dates, which then stand
   */
  static void mend(Quotes quotes, boolean zoned, Findings findings) {
    IntPredicate late = row -> isLate(quotes, row);
    if (!zoned && sundaysReplaceFridays(quotes, late)) {
      IntStream.range(0, quotes.size).filter(late).forEach(row -> quotes.time[row] += DAY);
      findings.remark(
          "daily bars stamped on Sunday to Thursday evenings are taken as UTC and dated the day"
              + " after, Monday to Friday; \"timeZone\": \"UTC\" keeps the dates as written");
    } else if (sundaysReplaceFridays(quotes, row -> quotes.wall[row] % DAY != 0)) {
      findings.remark(
          "daily bars fall on Sundays and hardly ever on Fridays. Unless the market trades so, "
              + (zoned
                  ? "check \"timeZone\""
                  : "they are a day early: write their offset, such as Z"));
    }
  }

  /** A time without an offset may be the local close of a market that does trade on Sundays. */
  private static boolean isLate(Quotes quotes, int row) {
    long clock = Math.floorMod(quotes.wall[row], DAY);
    return quotes.offset[row] == Stamp.NO_OFFSET
        ? clock >= 20 * HOUR && clock % HOUR == 0
        : quotes.offset[row] == 0 && clock >= 12 * HOUR;
  }

  private static boolean sundaysReplaceFridays(Quotes quotes, IntPredicate counted) {
    int lead = 0;
    for (int row = 0; row < quotes.size; row++) {
      if (counted.test(row)) {
        DayOfWeek day = TimeScale.toDateTime(quotes.time[row]).getDayOfWeek();
        lead += day == DayOfWeek.SUNDAY ? 1 : day == DayOfWeek.FRIDAY ? -10 : 0;
      }
    }
    return lead > 0;
  }
}
