package glad.eval.outside;

import static glad.api.series.TimeScale.DAY;

import glad.api.InputException;
import glad.api.series.TimeScale;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a table's stamps on the clock of the bars. Where that leaves a doubt, the later time is
 * taken, since a late value costs skill but an early one is a leak.
 *
 * @param market the zone of the prices, if the study states it
 * @param table the zone of the table's times that state none
 * @param barMonths the months in a bar, if bars are stamped with the day that begins them; else 0
 * @param monthEnds whether each bar is stamped with one of the last days of a month
 * @param stamps as in {@link glad.api.read.Prices#stamps}; under empty text, those of every symbol
 */
record BarClock(
    TimeScale scale,
    @Nullable ZoneId market,
    @Nullable ZoneId table,
    int barMonths,
    boolean monthEnds,
    Map<String, Set<Long>> stamps) {
  /** The last zone in which a date ends. */
  private static final ZoneOffset LAST_ZONE = ZoneOffset.ofHours(-12);

  /** A month's last trading day lies within so many days of its end. */
  private static final int LAST_DAYS = 7;

  static BarClock of(TableContext study, @Nullable ZoneId market, @Nullable ZoneId table) {
    MonthStarts starts = new MonthStarts();
    boolean ofMonths = study.scale() == TimeScale.DATE && times(study).allMatch(starts::add);
    boolean monthEnds =
        study.scale() == TimeScale.DATE
            && times(study)
                .allMatch(time -> time.plusDays(LAST_DAYS).getMonth() != time.getMonth());
    Map<String, Set<Long>> stamps = new HashMap<>(study.stamps());
    if (stamps.size() >= study.symbols().size()) {
      Set<Long> shared = new HashSet<>(stamps.values().iterator().next());
      stamps.values().forEach(shared::retainAll);
      stamps.put("", shared);
    }
    return new BarClock(
        study.scale(), market, table, ofMonths ? starts.months() : 0, monthEnds, stamps);
  }

  private static Stream<LocalDateTime> times(TableContext study) {
    return study.stretches().stream()
        .flatMapToLong(bars -> Arrays.stream(bars.time()))
        .mapToObj(TimeScale::toDateTime);
  }

  /** What decides where a stamp lands, in short. */
  String key() {
    return Arrays.asList(scale, market, table, barMonths, monthEnds, stamps.hashCode()).toString();
  }

  /** The time of the first bar that may use a value. */
  long knownAt(Stamp stamp) {
    LocalDate last = stamp.periodEnd();
    if (scale != TimeScale.DATE) {
      if (last == null && !stamp.wholeDay()) {
        return intraday(stamp.wall(), stamp.offset());
      }
      LocalDateTime end = (last == null ? stamp.wall() : last.atStartOfDay()).plusDays(1);
      return scale == TimeScale.LOCAL
          ? TimeScale.toTime(end)
          : intraday(end, stamp.offset() == null && table == null ? LAST_ZONE : stamp.offset());
    }
    if (last != null) {
      // A bar of a month closes when the month does, whichever end it is stamped with.
      LocalDateTime after = last.plusDays(1).atStartOfDay();
      boolean closing = monthEnds && after.getDayOfMonth() == 1;
      return TimeScale.toTime(after.minusMonths(barMonths).minusDays(closing ? LAST_DAYS : 0));
    }
    // Nobody knows at which hour a daily bar closed.
    return sameStamp(stamp).orElseGet(() -> -Math.floorDiv(-inMarket(stamp), DAY) * DAY);
  }

  /** The time of the bar that a stamp names. A period names the bar that it ends with. */
  long bar(Stamp stamp) {
    LocalDate last = stamp.periodEnd();
    if (scale != TimeScale.DATE) {
      return last == null ? intraday(stamp.wall(), stamp.offset()) : knownAt(stamp);
    }
    if (last != null) {
      LocalDate day = barMonths > 0 ? last.plusDays(1).minusMonths(barMonths) : last;
      return day.toEpochDay() * DAY;
    }
    return sameStamp(stamp).orElseGet(() -> Math.floorDiv(inMarket(stamp), DAY) * DAY);
  }

  /** The daily bar that the prices would have made of this very stamp, if they have its like. */
  private OptionalLong sameStamp(Stamp stamp) {
    ZoneOffset offset = stamp.offset();
    long instant =
        TimeScale.toTime(stamp.wall()) - (offset == null ? 0 : 1000L * offset.getTotalSeconds());
    return offset == null && (stamp.wholeDay() || !Objects.equals(table, market))
        ? OptionalLong.empty()
        : stamps.getOrDefault(stamp.symbol(), Set.of()).stream()
            .mapToLong(after -> instant - after)
            .filter(time -> time % DAY == 0)
            .max();
  }

  private long inMarket(Stamp stamp) {
    Instant instant = stamp.wholeDay() ? null : instant(stamp.wall(), stamp.offset());
    return TimeScale.toTime(
        market == null || instant == null
            ? stamp.wall()
            : LocalDateTime.ofInstant(instant, market));
  }

  private long intraday(LocalDateTime stamp, @Nullable ZoneOffset offset) {
    Instant instant = instant(stamp, offset);
    if (scale == TimeScale.UTC && instant == null) {
      throw new InputException(
          "its times have no zone, and those of the prices do; give this table a \"timeZone\"");
    }
    if (scale == TimeScale.LOCAL && instant != null) {
      throw new InputException(
          "its times have a zone, and those of the prices do not; give \"data\" a \"timeZone\"");
    }
    return instant == null ? TimeScale.toTime(stamp) : instant.toEpochMilli();
  }

  private @Nullable Instant instant(LocalDateTime stamp, @Nullable ZoneOffset offset) {
    if (offset != null) {
      return stamp.toInstant(offset);
    }
    return table == null ? null : stamp.atZone(table).withLaterOffsetAtOverlap().toInstant();
  }
}
