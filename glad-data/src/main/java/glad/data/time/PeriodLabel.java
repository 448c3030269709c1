package glad.data.time;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The days that a label such as {@code 2015Q1} stands for, both included. */
record PeriodLabel(LocalDate first, LocalDate last) {
  private static final String YEAR = "(?<year>(?:18|19|20)\\d\\d)";
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(?i)" + YEAR + "[-/.:_ ]?(?<unit>[qhsmw])(?<count>\\d\\d?)");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(?i)(?<unit>[qhw])(?<count>\\d\\d?)[-/. ]" + YEAR);
  private static final Pattern COUNT_FIRST =
      Pattern.compile("(?i)(?<count>\\d)(?<unit>[qh])[-/. ]?" + YEAR);

  /** As pandas writes a week. */
  private static final Pattern SPAN = Pattern.compile("\\d{4}-\\d\\d-\\d\\d/\\d{4}-\\d\\d-\\d\\d");

  /** Null if the cell is no such label. A month that is written as a date is, is not read here. */
  static @Nullable PeriodLabel of(String cell) {
    try {
      if (cell.length() == 21 && cell.charAt(10) == '/' && SPAN.matcher(cell).matches()) {
        return new PeriodLabel(
            LocalDate.parse(cell.substring(0, 10)), LocalDate.parse(cell.substring(11)));
      }
      if (cell.length() > 8 || cell.chars().noneMatch(Character::isLetter)) {
        return null;
      }
      for (Pattern form : new Pattern[] {YEAR_FIRST, YEAR_LAST, COUNT_FIRST}) {
        Matcher parts = form.matcher(cell);
        if (parts.matches()) {
          return of(
              Integer.parseInt(parts.group("year")),
              Character.toLowerCase(parts.group("unit").charAt(0)),
              Integer.parseInt(parts.group("count")));
        }
      }
      return null;
    } catch (DateTimeException noSuchPeriod) {
      return null;
    }
  }

  private static PeriodLabel of(int year, char unit, int count) {
    if (unit == 'w') {
      LocalDate monday =
          LocalDate.of(year, 1, 4)
              .with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, count)
              .with(DayOfWeek.MONDAY);
      return new PeriodLabel(monday, monday.plusDays(6));
    }
    int months = unit == 'm' ? 1 : unit == 'q' ? 3 : 6;
    return months(LocalDate.of(year, months * (count - 1) + 1, 1), months);
  }

  static PeriodLabel months(LocalDate first, int count) {
    return new PeriodLabel(first, first.plusMonths(count).minusDays(1));
  }

  /** A number such as 201503, or 2015 if it has four {@code digits}; null if it is none. */
  static @Nullable PeriodLabel ofNumber(long number, int digits) {
    long year = digits == 4 ? number : number / 100;
    long month = digits == 4 ? 1 : number % 100;
    return year < 1800 || year > 2099 || month < 1 || month > 12
        ? null
        : months(LocalDate.of((int) year, (int) month, 1), digits == 4 ? 12 : 1);
  }
}
