package glad.data.time;

import glad.api.series.TimeScale;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** The time of one row, as written. One instance is refilled for every row. */
public final class Stamp {
  public static final int NO_OFFSET = Integer.MIN_VALUE;

  long wall;
  int offset;
  @Nullable PeriodLabel period;

  /** The wall clock's reading, in milliseconds since 1970-01-01T00:00. */
  public long wall() {
    return wall;
  }

  /** Seconds ahead of UTC, or {@link #NO_OFFSET}. */
  public int offset() {
    return offset;
  }

  /** The last day of the period that the cell labels, whose first day is the {@link #wall}. */
  public @Nullable LocalDate periodEnd() {
    return period == null ? null : period.last();
  }

  void set(long epochDay, Clock clock) {
    wall = epochDay * TimeScale.DAY + clock.millis;
    offset = clock.offset;
    ZoneId region = clock.region;
    if (region != null) {
      offset = region.getRules().getOffset(TimeScale.toDateTime(wall)).getTotalSeconds();
    }
  }

  /** ISO text, with the offset if there is one. */
  public static String format(long wall, int offset) {
    String local = TimeScale.LOCAL.format(wall);
    return offset == NO_OFFSET ? local : local + ZoneOffset.ofTotalSeconds(offset).getId();
  }
}
