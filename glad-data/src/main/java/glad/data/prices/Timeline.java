package glad.data.prices;

import static glad.api.series.TimeScale.DAY;

import glad.api.InputException;
import glad.api.read.ReadOptions;
import glad.api.series.TimeScale;
import glad.data.text.Remedy;
import glad.data.time.Stamp;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Puts rows on one time scale, oldest first, once each, and within the dates asked for. */
final class Timeline {
  static final long HOUR = 3_600_000;

  private final ReadOptions options;
  private final Findings findings;
  private final @Nullable ZoneId zone;
  private final long firstDay;
  private final long lastDay;
  private final long barSize;
  private final TimeScale scale;

  Timeline(List<Quotes> symbols, ReadOptions options, Findings findings) {
    this.options = options;
    this.findings = findings;
    zone = TimeScale.zone(options.timeZone(), "timeZone");
    firstDay = options.from() == null ? Long.MIN_VALUE : options.from().toEpochDay();
    lastDay = options.to() == null ? Long.MAX_VALUE : options.to().toEpochDay();
    barSize = medianStep(symbols);
    boolean zoned = symbols.stream().anyMatch(Timeline::hasOffsets);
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

  /** Returns how many rows were dropped as bad, since they gave one time different values. */
  int arrange(Quotes quotes) {
    int size = quotes.size;
    if (quotes.instant(0) > quotes.instant(size - 1)) {
      quotes.select(rows(quotes).map(row -> size - 1 - row).toArray());
    }
    if (scale == TimeScale.UTC) {
      rows(quotes).forEach(row -> addOffset(quotes, row));
    }
    long[] time = new long[size];
    for (int row = 0; row < size; row++) {
      time[row] = scale == TimeScale.DATE ? day(quotes, row) * DAY : quotes.instant(row);
    }
    quotes.time = time;
    if (scale == TimeScale.DATE) {
      DailyDates.mend(quotes, zone != null, findings);
    }
    sort(quotes);
    if (options.screen() && LiveRow.endsWithOne(quotes, scale, barSize)) {
      if (!isOutOfRange(quotes, size - 1)) {
        findings.count(Findings.Kind.LIVE, quotes, size - 1);
      }
      quotes.size--;
    }
    BitSet conflicts = conflicts(quotes);
    quotes.removeIf(
        row -> isOutOfRange(quotes, row) || conflicts.get(row) || isDuplicate(quotes, row));
    return conflicts.cardinality();
  }

  private boolean isOutOfRange(Quotes quotes, int row) {
    long date = date(quotes, row);
    return date < firstDay || date > lastDay;
  }

  /** The market's own date of an arranged row, in days since 1970. */
  long date(Quotes quotes, int row) {
    return scale == TimeScale.DATE ? quotes.time[row] / DAY : day(quotes, row);
  }

  /**
   * The row's time in ISO notation, with the offset that it was written with. An unmarked time that
   * was moved to the next day gives that date.
   */
  String written(Quotes quotes, int row) {
    boolean dateOnly =
        scale == TimeScale.DATE
            && quotes.offset[row] == Stamp.NO_OFFSET
            && (quotes.wall[row] % DAY == 0 || quotes.wall[row] < quotes.time[row]);
    return dateOnly
        ? scale.format(quotes.time[row])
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
    if (isSorted(time)) {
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

  /** All rows of a time whose rows disagree, since nothing shows which is right. */
  private BitSet conflicts(Quotes quotes) {
    BitSet conflicts = new BitSet();
    int start = 0;
    while (start < quotes.size) {
      int other = start;
      int end = start + 1;
      for (; end < quotes.size && quotes.time[end] == quotes.time[start]; end++) {
        other = other == start && !quotes.sameValues(start, end) ? end : other;
      }
      if (other > start && !isOutOfRange(quotes, start)) {
        conflicts.set(start, end);
        quotes.bad.add(
            conflict(quotes, start, other), scale.format(quotes.time[start]), end - start);
      }
      start = end;
    }
    return conflicts;
  }

  private InputException conflict(Quotes quotes, int row, int other) {
    return findings.fault(
        ("%s and %s both hold %s of %s, with different values. Remove one. If a column tells"
                + " them apart, name it as the symbol or the time: %s.%s")
            .formatted(
                findings.place(Math.min(quotes.line[row], quotes.line[other])),
                findings.place(Math.max(quotes.line[row], quotes.line[other])),
                scale.format(quotes.time[row]),
                quotes.symbol,
                Remedy.column("symbol", "NAME"),
                scale == TimeScale.LOCAL
                    ? " If the clocks went back, " + Remedy.timeZone() + "."
                    : ""));
  }

  private boolean isDuplicate(Quotes quotes, int row) {
    if (row == 0 || quotes.time[row] != quotes.time[row - 1]) {
      return false;
    }
    int later = quotes.line[row] > quotes.line[row - 1] ? row : row - 1;
    findings.count(Findings.Kind.DUPLICATE, quotes, later);
    return true;
  }

  private static boolean isSorted(long[] time) {
    for (int row = 1; row < time.length; row++) {
      if (time[row - 1] > time[row]) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasOffsets(Quotes quotes) {
    for (int row = 0; row < quotes.size; row++) {
      if (quotes.offset[row] != Stamp.NO_OFFSET) {
        return true;
      }
    }
    return false;
  }

  /** Of the steps between neighbours in time, from a sample that spans each symbol's rows. */
  private static long medianStep(List<Quotes> symbols) {
    LongStream.Builder sample = LongStream.builder();
    for (Quotes quotes : symbols) {
      long[] times = new long[quotes.size];
      Arrays.setAll(times, quotes::instant);
      if (!isSorted(times)) {
        Arrays.sort(times);
      }
      // No stride of this form falls in step with a week of five, six or seven bars.
      int stride = times.length < 1000 ? 1 : 11 + 210 * (times.length / 100_000);
      for (int i = 1; i < times.length; i += stride) {
        if (times[i] > times[i - 1]) {
          sample.add(times[i] - times[i - 1]);
        }
      }
    }
    long[] steps = sample.build().toArray();
    Arrays.sort(steps);
    return steps.length == 0 ? DAY : steps[(steps.length - 1) / 2];
  }

  private static IntStream rows(Quotes quotes) {
    return IntStream.range(0, quotes.size);
  }
}
