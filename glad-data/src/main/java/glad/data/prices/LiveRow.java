package glad.data.prices;

import static glad.api.series.TimeScale.DAY;

import glad.api.series.TimeScale;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.stream.IntStream;

/** Finds the quote of the moment that some vendors append after the last bar. */
final class LiveRow {
  private static final int REGULAR_STEPS = 3;

  private LiveRow() {}

  /** Whether the last of the sorted rows lies inside the bar before it. */
  static boolean endsWithOne(Quotes quotes, TimeScale scale, long barSize) {
    int last = quotes.size - 1;
    if (last < REGULAR_STEPS + 1 || quotes.instant(last) == quotes.instant(last - 1)) {
      return false;
    }
    long[] time = quotes.time;
    long step = time[last] - time[last - 1];
    boolean early =
        step < barSize
            && IntStream.range(last - REGULAR_STEPS, last)
                .allMatch(row -> time[row] - time[row - 1] == barSize);
    if (scale != TimeScale.DATE) {
      // A session's last bar may be short too, but its time of day has then been seen before.
      return early
          && IntStream.range(0, last)
              .noneMatch(row -> (quotes.wall[last] - quotes.wall[row]) % DAY == 0);
    }
    LocalDate before = TimeScale.toDateTime(time[last - 1]).toLocalDate();
    LocalDate date = TimeScale.toDateTime(time[last]).toLocalDate();
    if (barSize >= 28 * DAY) {
      return YearMonth.from(date).equals(YearMonth.from(before));
    }
    if (barSize == 7 * DAY) {
      // After a bar that is dated by its week's end, an early row is the next week's.
      boolean datedByStart =
          before.getDayOfWeek().compareTo(DayOfWeek.WEDNESDAY) <= 0
              || before.getDayOfWeek() == DayOfWeek.SUNDAY;
      return (early && datedByStart)
          || date.with(DayOfWeek.MONDAY).equals(before.with(DayOfWeek.MONDAY));
    }
    return step == 0;
  }
}
