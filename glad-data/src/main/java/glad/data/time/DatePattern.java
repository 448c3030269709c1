package glad.data.time;

import glad.api.ConfigException;
import glad.data.text.Cells;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.chrono.MinguoChronology;
import java.time.chrono.ThaiBuddhistChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;

/** The user's date pattern. It may stop at the date; a time after it is read as usual. */
final class DatePattern {
  /** The later two are there for their leap days: 29 February 2563 is no Gregorian date. */
  private final List<DateTimeFormatter> formatters;

  private final boolean twoDigitPattern;

  /** Whether it has no day, so that each cell labels a month. */
  final boolean monthly;

  private final Cursor cursor = new Cursor();
  final Clock clock = new Clock();

  DatePattern(String pattern) {
    String letters = pattern.replaceAll("'[^']*'", "");
    twoDigitPattern = letters.matches("[^yu]*[yu]{2}[^yu]*");
    monthly = !letters.matches(".*[dD].*");
    if (!letters.matches(".*[yu].*") || !letters.matches(".*[MLD].*") || letters.contains("%")) {
      throw unusable(pattern);
    }
    try {
      var builder = new DateTimeFormatterBuilder().parseCaseInsensitive().parseLenient();
      builder.appendPattern(pattern).parseDefaulting(ChronoField.ERA, 1);
      if (monthly) {
        builder.parseDefaulting(ChronoField.DAY_OF_MONTH, 1);
      }
      var iso = builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
      formatters =
          List.of(
              iso,
              iso.withChronology(ThaiBuddhistChronology.INSTANCE),
              iso.withChronology(MinguoChronology.INSTANCE));
    } catch (IllegalArgumentException e) {
      throw unusable(pattern);
    }
  }

  /** The date, or {@link DateText#INVALID}; {@link #clock} then holds the time. */
  long epochDay(String cell, Years years) {
    long day = DateText.INVALID;
    for (int i = 0; i < formatters.size() && day == DateText.INVALID; i++) {
      day = epochDay(cell, formatters.get(i), years);
    }
    return day;
  }

  private long epochDay(String cell, DateTimeFormatter formatter, Years years) {
    try {
      ParsePosition position = new ParsePosition(0);
      TemporalAccessor parsed = formatter.parse(cell, position);
      int year = parsed.get(ChronoField.YEAR);
      LocalTime time = parsed.query(TemporalQueries.localTime());
      cursor.start(cell, position.getIndex());
      boolean lostHour = time == null && parsed.isSupported(ChronoField.HOUR_OF_AMPM);
      if (!parsed.isSupported(ChronoField.EPOCH_DAY)
          || year > 9999
          || lostHour
          || !clock.read(cursor, 0)) {
        return DateText.INVALID;
      }
      if (time != null) {
        clock.millis = time.toNanoOfDay() / 1_000_000;
      }
      ZoneId zone = parsed.query(TemporalQueries.zone());
      if (zone != null) {
        clock.region = zone;
      }
      // "yy" has added a century, which depends on the formatter's calendar.
      boolean completed =
          twoDigitPattern && (year / 100 == 20 || formatter.getChronology() != null);
      int month = parsed.get(ChronoField.MONTH_OF_YEAR);
      int day = parsed.get(ChronoField.DAY_OF_MONTH);
      return LocalDate.of(years.gregorian(completed ? year % 100 : year), month, day).toEpochDay();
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
