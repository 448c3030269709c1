package glad.api.series;

import glad.api.ConfigException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** What a bar's time means. Every time is a count of milliseconds since 1970-01-01T00:00. */
public enum TimeScale {
  /** Daily or longer bars: midnight of the market's own date. */
  DATE,
  /** Intraday bars on a wall clock whose zone is not known. */
  LOCAL,
  /** Intraday bars at known instants. */
  UTC;

  public static final long DAY = 86_400_000L;

  /** The calendar reading of a time. */
  public static LocalDateTime toDateTime(long time) {
    int nanos = Math.floorMod(time, 1000) * 1_000_000;
    return LocalDateTime.ofEpochSecond(Math.floorDiv(time, 1000), nanos, ZoneOffset.UTC);
  }

  /** The time of a calendar reading. */
  public static long toTime(LocalDateTime dateTime) {
    return dateTime.toInstant(ZoneOffset.UTC).toEpochMilli();
  }

  /** For readers: the zone that the setting with this key names, or null if it names none. */
  public static @Nullable ZoneId zone(@Nullable String name, String key) {
    try {
      return name == null ? null : ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new ConfigException(
          key,
          "\"" + name + "\" is not a time zone; write one such as America/New_York, UTC or +02:00");
    }
  }

  /** ISO text: {@code 2020-03-16}, {@code 2020-03-16T09:30:00}, or the latter with {@code Z}. */
  public String format(long time) {
    LocalDateTime dateTime = toDateTime(time);
    return switch (this) {
      case DATE -> dateTime.toLocalDate().toString();
      case LOCAL -> DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(dateTime);
      case UTC -> DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(dateTime) + "Z";
    };
  }
}
