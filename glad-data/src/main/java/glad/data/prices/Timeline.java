package glad.data.prices;

import static glad.api.series.TimeScale.DAY;

import glad.api.ConfigException;
import glad.api.read.ReadOptions;
import glad.api.series.TimeScale;
import glad.data.text.Cells;
import glad.data.text.Remedy;
import glad.data.time.Stamp;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Puts rows on one time scale, oldest first, once each, and within the dates asked for. */
final class Timeline {
  static final long HOUR = 3_600_000;

  private final Findings findings;
  private final @Nullable ZoneId zone;
  private final long firstDay;
  private final long lastDay;
  private final long barSize;
  private final TimeScale scale;

  Timeline(List<Quotes> symbols, ReadOptions options, Findings findings) {
    this.findings = findings;
    zone = zone(options.timeZone());
    firstDay = options.from() == null ? Long.MIN_VALUE : options.from().toEpochDay();
    lastDay = options.to() == null ? Long.MAX_VALUE : options.to().toEpochDay();
    long[] steps = symbols.stream().flatMapToLong(Timeline::steps).sorted().toArray();
    barSize = steps.length == 0 ? DAY : steps[(steps.length - 1) / 2];
    boolean zoned =
        symbols.stream()
            .anyMatch(each -> rows(each).anyMatch(row -> each.offset[row] != Stamp.NO_OFFSET));
    if (barSize >= 22 * HOUR) {
      scale = TimeScale.DATE;
    } else {
      scale = zoned || zone != null ? TimeScale.UTC : TimeScale.LOCAL;
    }
  }

  TimeScale scale() {
    return scale;
  }

  /** The median step from bar to bar, in milliseconds. */
  long barSize() {
    return barSize;
  }

  void arrange(Quotes quotes) {
    int size = quotes.size;
    if (quotes.instant(0) > quotes.instant(size - 1)) {
      quotes.select(rows(quotes).map(row -> size - 1 - row).toArray());
    }
    if (scale == TimeScale.UTC) {
      rows(quotes).forEach(row -> addOffset(quotes, row));
    }
    boolean early = scale == TimeScale.DATE && zone == null && opensTheEveningBefore(quotes);
    IntToLongFunction date = row -> day(quotes, row) + (early && isLateUtc(quotes, row) ? 1 : 0);
    quotes.time =
        rows(quotes)
            .mapToLong(
                row -> scale == TimeScale.DATE ? date.applyAsLong(row) * DAY : quotes.instant(row))
            .toArray();
    if (firstDay != Long.MIN_VALUE || lastDay != Long.MAX_VALUE) {
      quotes.select(
          rows(quotes)
              .filter(row -> date.applyAsLong(row) >= firstDay && date.applyAsLong(row) <= lastDay)
              .toArray());
    }
    sort(quotes);
    quotes.select(rows(quotes).filter(row -> !isDuplicate(quotes, row)).toArray());
  }

  /** The market's own date of an arranged row, in days since 1970. */
  long date(Quotes quotes, int row) {
    return scale == TimeScale.DATE ? quotes.time[row] / DAY : day(quotes, row);
  }

  /** The row's time in ISO notation, with the offset that it was written with. */
  String written(Quotes quotes, int row) {
    boolean dateOnly =
        scale == TimeScale.DATE
            && quotes.offset[row] == Stamp.NO_OFFSET
            && quotes.wall[row] % DAY == 0;
    return dateOnly
        ? scale.format(quotes.wall[row])
        : Stamp.format(quotes.wall[row], quotes.offset[row]);
  }

  /** The date as written. Only a UTC time is moved, and not a daily bar's midnight. */
  private long day(Quotes quotes, int row) {
    long wall = quotes.wall[row];
    if (zone != null && quotes.offset[row] == 0 && (scale != TimeScale.DATE || wall % DAY != 0)) {
      return Instant.ofEpochMilli(wall).atZone(zone).toLocalDate().toEpochDay();
    }
    return Math.floorDiv(wall, DAY);
  }

  /** Daily bars on Sunday to Thursday evenings in UTC belong to the Monday to Friday after. */
  private boolean opensTheEveningBefore(Quotes quotes) {
    long sundays = lateOn(DayOfWeek.SUNDAY, quotes);
    boolean shifted = sundays > 10 * lateOn(DayOfWeek.FRIDAY, quotes);
    if (sundays > 0) {
      findings.remark(
          "daily bars stamped late in the UTC day are dated %s; to use the market's zone, %s"
              .formatted(shifted ? "the day after" : "that day", Remedy.timeZone()));
    }
    return shifted;
  }

  private static long lateOn(DayOfWeek day, Quotes quotes) {
    return rows(quotes)
        .filter(row -> isLateUtc(quotes, row))
        .filter(row -> TimeScale.toDateTime(quotes.wall[row]).getDayOfWeek() == day)
        .count();
  }

  private static boolean isLateUtc(Quotes quotes, int row) {
    return quotes.offset[row] == 0 && Math.floorMod(quotes.wall[row], DAY) >= 12 * HOUR;
  }

  private void addOffset(Quotes quotes, int row) {
    if (quotes.offset[row] != Stamp.NO_OFFSET) {
      return;
    }
    if (zone == null) {
      throw findings.fault(
          quotes.line[row],
          "this time has no offset, while others do. To give it one, " + Remedy.timeZone() + ".");
    }
    List<ZoneOffset> offsets =
        zone.getRules().getValidOffsets(TimeScale.toDateTime(quotes.wall[row]));
    if (offsets.isEmpty()) {
      throw findings.fault(
          quotes.line[row],
          "%s does not exist in %s, where the clocks went forward. Check \"timeZone\"."
              .formatted(TimeScale.LOCAL.format(quotes.wall[row]), zone));
    }
    quotes.offset[row] = offsets.get(0).getTotalSeconds();
    // When the clocks go back an hour is written twice, and only the order tells the two apart.
    if (row > 0 && quotes.instant(row) <= quotes.instant(row - 1)) {
      quotes.offset[row] = offsets.get(offsets.size() - 1).getTotalSeconds();
    }
  }

  /** A stable sort without boxing: each row goes to the first free place of its time. */
  private static void sort(Quotes quotes) {
    long[] time = quotes.time;
    if (IntStream.range(1, quotes.size).allMatch(row -> time[row - 1] <= time[row])) {
      return;
    }
    long[] sorted = Arrays.stream(time, 0, quotes.size).map(each -> 2 * each).sorted().toArray();
    int[] taken = new int[quotes.size];
    int[] order = new int[quotes.size];
    for (int row = 0; row < quotes.size; row++) {
      int first = -Arrays.binarySearch(sorted, 2 * time[row] - 1) - 1;
      order[first + taken[first]++] = row;
    }
    quotes.select(order);
  }

  private boolean isDuplicate(Quotes quotes, int row) {
    if (row == 0 || quotes.time[row] != quotes.time[row - 1]) {
      return false;
    }
    int first = Math.min(quotes.line[row - 1], quotes.line[row]);
    int second = Math.max(quotes.line[row - 1], quotes.line[row]);
    if (!quotes.sameValues(row, row - 1)) {
      throw findings.fault(
          ("%s and %s both hold %s of %s, with different values. Remove one. If a column tells"
                  + " them apart, name it as the symbol or the time: %s.%s")
              .formatted(
                  findings.place(first),
                  findings.place(second),
                  scale.format(quotes.time[row]),
                  quotes.symbol,
                  Remedy.column("symbol", "NAME"),
                  scale == TimeScale.LOCAL
                      ? " If the clocks went back, " + Remedy.timeZone() + "."
                      : ""));
    }
    findings.count(Findings.Kind.DUPLICATE, second);
    return true;
  }

  /** Steps between neighbours in time, from a sample that spans the symbol's rows. */
  private static LongStream steps(Quotes quotes) {
    long[] times = rows(quotes).mapToLong(quotes::instant).sorted().toArray();
    int stride = 1 + times.length / 10_000;
    return IntStream.iterate(1, i -> i < times.length, i -> i + stride)
        .mapToLong(i -> times[i] - times[i - 1])
        .filter(step -> step > 0);
  }

  private static IntStream rows(Quotes quotes) {
    return IntStream.range(0, quotes.size);
  }

  private static @Nullable ZoneId zone(@Nullable String name) {
    try {
      return name == null ? null : ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new ConfigException(
          "timeZone",
          Cells.shown(String.valueOf(name))
              + " is not a time zone; write one such as America/New_York, UTC or +02:00");
    }
  }
}
