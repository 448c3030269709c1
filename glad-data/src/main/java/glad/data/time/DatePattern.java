package glad.data.time;

import glad.api.ConfigException;
import glad.data.text.Cells;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;

/** The user's date pattern. It may stop at the date; a time after it is read as usual. */
final class DatePattern {
  private final DateTimeFormatter formatter;
  private final boolean twoDigitPattern;
  private final Cursor cursor = new Cursor();
  final Clock clock = new Clock();

  /** The two-digit year that {@link #epochDay} last met, or -1. */
  int shortYear;

  DatePattern(String pattern) {
    String letters = pattern.replaceAll("'[^']*'", "");
    twoDigitPattern = letters.matches("[^yu]*[yu]{2}[^yu]*");
    if (!letters.matches(".*[yu].*") || !letters.matches(".*[MLD].*") || letters.contains("%")) {
      throw unusable(pattern);
    }
    try {
      var builder = new DateTimeFormatterBuilder().parseCaseInsensitive().parseLenient();
      builder.appendPattern(pattern).parseDefaulting(ChronoField.ERA, 1);
      if (!letters.matches(".*[dD].*")) {
        builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
      }
      formatter = builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
    } catch (IllegalArgumentException e) {
      throw unusable(pattern);
    }
  }

  /** The date, or {@link DateText#INVALID}; {@link #clock} then holds the time. */
  long epochDay(String cell, int lastYear) {
    shortYear = -1;
    try {
      ParsePosition position = new ParsePosition(0);
      TemporalAccessor parsed = formatter.parse(cell, position);
      LocalDate date = parsed.query(TemporalQueries.localDate());
      LocalTime time = parsed.query(TemporalQueries.localTime());
      cursor.start(cell, position.getIndex());
      boolean lostHour = time == null && parsed.isSupported(ChronoField.HOUR_OF_AMPM);
      if (date == null || date.getYear() > 9999 || lostHour || !clock.read(cursor, 0)) {
        return DateText.INVALID;
      }
      if (time != null) {
        clock.millis = time.toNanoOfDay() / 1_000_000;
      }
      ZoneId zone = parsed.query(TemporalQueries.zone());
      if (zone != null) {
        clock.region = zone;
      }
      if (date.getYear() < 100 || (twoDigitPattern && date.getYear() / 100 == 20)) {
        shortYear = date.getYear() % 100;
        date = date.withYear(DateText.fullYear(shortYear, lastYear));
      }
      return date.toEpochDay();
    } catch (DateTimeException e) {
      return DateText.INVALID;
    }
  }

  private static ConfigException unusable(String pattern) {
    return new ConfigException(
        "dateFormat",
        Cells.shown(pattern)
            + " is not a date pattern. Write y for year, M for month, d for day, H for hour and m"
            + " for minute, as in \"dd/MM/yyyy\" or \"MM/dd/yy HH:mm\".");
  }
}
