package glad.eval.outside;

import static glad.api.series.TimeScale.DAY;

import glad.api.InputException;
import glad.api.series.TimeScale;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * Puts a table's stamps on the clock of the bars. Where that leaves a doubt, the later time is
 * taken, since a late value costs skill but an early one is a leak.
 *
 * @param market the zone of the prices, if the study states it
 * @param table the zone of the table's times that state none
 */
record BarClock(TimeScale scale, @Nullable ZoneId market, @Nullable ZoneId table) {
  /** The last zone in which a date ends. */
  private static final ZoneOffset LAST_ZONE = ZoneOffset.ofHours(-12);

  /**
   * The time of the first bar that may use a value.
   *
   * @param wholeDay whether the stamp is a midnight that stands for its date, since no other row is
   *     in the day before it
   */
  long knownAt(LocalDateTime stamp, @Nullable ZoneOffset offset, boolean wholeDay) {
    if (scale == TimeScale.DATE) {
      // Nobody knows at which hour a daily bar closed.
      long wall = wholeDay ? TimeScale.toTime(stamp) : inMarket(stamp, offset);
      return -Math.floorDiv(-wall, DAY) * DAY;
    }
    if (!wholeDay) {
      return intraday(stamp, offset);
    }
    LocalDateTime end = stamp.plusDays(1);
    return scale == TimeScale.LOCAL
        ? TimeScale.toTime(end)
        : intraday(end, offset == null && table == null ? LAST_ZONE : offset);
  }

  /** The time of the bar that a stamp names. */
  long bar(LocalDateTime stamp, @Nullable ZoneOffset offset, boolean wholeDay) {
    return scale == TimeScale.DATE
        ? Math.floorDiv(wholeDay ? TimeScale.toTime(stamp) : inMarket(stamp, offset), DAY) * DAY
        : intraday(stamp, offset);
  }

  private long inMarket(LocalDateTime stamp, @Nullable ZoneOffset offset) {
    Instant instant = instant(stamp, offset);
    return TimeScale.toTime(
        market == null || instant == null ? stamp : LocalDateTime.ofInstant(instant, market));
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
