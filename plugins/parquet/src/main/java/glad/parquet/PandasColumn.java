package glad.parquet;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;

/** What pandas knows of a column and Parquet's own types do not: its periods or its time zone. */
final class PandasColumn {
  private static final LocalDate EPOCH = LocalDate.EPOCH;

  private PandasColumn() {}

  /**
   * How to turn the column's cells into dates.
   *
   * @param type as in pandas' metadata, such as {@code period[D]}
   * @param zone empty if it states none
   * @throws DateTimeException for a kind of period that is not known
   */
  static UnaryOperator<String> reading(String type, String zone) {
    if (type.startsWith("period[")) {
      String frequency = type.substring("period[".length(), type.length() - 1);
      LongFunction<?> start = periodStart(frequency);
      // A period of several days is written as pandas writes a week, so that its end is known.
      return frequency.matches("\\d*[WMQYA](-.*)?")
          ? count -> span(start, Long.parseLong(count))
          : count -> start.apply(Long.parseLong(count)).toString();
    }
    try {
      ZoneId own = zone.isEmpty() ? null : ZoneId.of(zone);
      return own == null ? UnaryOperator.identity() : utc -> inZone(utc, own);
    } catch (DateTimeException notJavasName) {
      // The instants are right as they are.
      return UnaryOperator.identity();
    }
  }

  private static String span(LongFunction<?> start, long count) {
    return start.apply(count) + "/" + ((LocalDate) start.apply(count + 1)).minusDays(1);
  }

  /** A daily bar at midnight in Tokyo is stored as the afternoon before, in UTC. */
  private static String inZone(String utc, ZoneId zone) {
    return utc.endsWith("Z")
        ? Instant.parse(utc.replace(' ', 'T')).atZone(zone).toOffsetDateTime().toString()
        : utc;
  }

  /** A period is stored as its count since the one that holds the start of 1970. */
  private static LongFunction<?> periodStart(String frequency) {
    String[] parts = frequency.split("-", 2);
    String end = parts.length > 1 ? parts[1] : "";
    LocalDateTime midnight = EPOCH.atStartOfDay();
    return switch (parts[0].replaceFirst("^\\d+", "")) {
      case "D" -> EPOCH::plusDays;
      case "B" -> n -> EPOCH.plusDays(7 * Math.floorDiv(n + 3, 5) + Math.floorMod(n + 3, 5) - 3);
      case "W" -> {
        // Week 1 ends on the first such weekday from Sunday 4 January 1970 on.
        int afterSunday = named(DayOfWeek.values(), end).getValue() % 7;
        yield n -> EPOCH.plusWeeks(n - 1).plusDays(afterSunday - 3L);
      }
      case "M" -> EPOCH::plusMonths;
      case "Q" -> n -> yearStart(end).plusMonths(3 * n);
      case "Y", "A" -> n -> yearStart(end).plusYears(n);
      case "h", "H" -> midnight::plusHours;
      case "min", "T" -> midnight::plusMinutes;
      case "s", "S" -> midnight::plusSeconds;
      case "ms", "L" -> n -> midnight.plus(n, ChronoUnit.MILLIS);
      default -> throw new DateTimeException("periods of " + frequency + " are not supported");
    };
  }

  /** Of the year that ends with this month of 1970. */
  private static LocalDate yearStart(String lastMonth) {
    return EPOCH.minusMonths(12L - named(Month.values(), lastMonth).getValue());
  }

  private static <E extends Enum<E>> E named(E[] values, String start) {
    return Arrays.stream(values)
        .filter(each -> each.name().startsWith(start))
        .reduce((first, second) -> second)
        .orElseThrow(() -> new DateTimeException("periods that end in " + start + " are unknown"));
  }
}
