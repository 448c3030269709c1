package glad.data.time;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/** A date cell cut into parts, whose order is not yet known. It is reused per row. */
final class DateText {
  static final long INVALID = Long.MIN_VALUE;

  private static final int NAMED = -1;

  final Cursor cursor = new Cursor();
  final Clock clock = new Clock();
  private final long[] parts = new long[3];
  private final int[] widths = new int[3];
  private int count;
  private boolean clockValid;

  /** Whether the cell is one number, which {@link #whole} and {@link #fraction} then hold. */
  boolean numeric;

  long whole;
  int wholeDigits;
  double fraction;
  boolean startsLikeAYear;

  /** Set if the cell is a label with a letter in it, such as 2015Q1, or a span of dates. */
  @Nullable PeriodLabel label;

  void split(String cell) {
    label = PeriodLabel.of(cell);
    cursor.start(cell, cell.startsWith("-") ? 1 : 0);
    whole = cursor.number() * (cell.startsWith("-") ? -1 : 1);
    wholeDigits = cursor.digits();
    fraction = cursor.takeBeforeDigit('.') || cursor.takeBeforeDigit(',') ? cursor.fraction() : 0;
    numeric = cursor.done() && wholeDigits > 0 && wholeDigits <= 19;
    startsLikeAYear = cell.startsWith("19") || cell.startsWith("20");
    cursor.start(cell, 0);
    count = 0;
    boolean compact = cursor.digitAt(0) && wholeDigits >= 5;
    clockValid = compact ? splitCompact(cell) : splitParts() && clock.read(cursor, 0);
  }

  /** Whether the year has four digits and stands first, which leaves no doubt about the order. */
  boolean isIsoLike() {
    return widths[0] == 4 || (count == 1 && widths[0] == 8);
  }

  /** Whether the cell has a year and a month, but no day. */
  boolean isMonth() {
    return count == 2;
  }

  /** The date under one order, or {@link #INVALID}. */
  long epochDay(Notation order, Years years) {
    if (label != null) {
      return order == Notation.YEAR_FIRST ? label.first().toEpochDay() : INVALID;
    }
    if (!clockValid) {
      return INVALID;
    }
    if (count == 1) {
      return compactDay(order, years);
    }
    if (count == 2) {
      int year = widths[0] == 4 ? 0 : 1;
      boolean monthly = order == Notation.YEAR_FIRST && widths[year] == 4 && widths[1 - year] <= 2;
      return monthly && !numeric ? day(parts[year], 4, parts[1 - year], 1, years) : INVALID;
    }
    int year = order == Notation.YEAR_FIRST ? 0 : 2;
    int month = order == Notation.MONTH_FIRST ? 0 : 1;
    int day = 3 - year - month;
    // With a month's name, two digits in front are the day: 02-Jan-20.
    boolean dayInFront = year == 0 && widths[0] != 4 && widths[1] == NAMED;
    boolean yearTooShort = widths[year] == 3 && year > 0; // ROC years stand first
    if (dayInFront
        || yearTooShort
        || widths[day] == NAMED
        || widths[day] > 2
        || widths[month] > 2) {
      return INVALID;
    }
    return day(parts[year], widths[year], parts[month], parts[day], years);
  }

  /**
   * The date of a cell such as {@code 2024-01-15}, as most are; for any other, {@link #INVALID}.
   */
  static long isoDay(char[] chars, int from, int to, Years years) {
    if (to - from != 10 || chars[from + 4] != '-' || chars[from + 7] != '-') {
      return INVALID;
    }
    int digits = 0;
    for (int i = 0; i < 10; i++) {
      int digit = chars[from + i] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = 10 * digits + digit;
      } else if (i != 4 && i != 7) {
        return INVALID;
      }
    }
    return day(digits / 10_000, 4, digits / 100 % 100, digits % 100, years);
  }

  private boolean splitCompact(String cell) {
    int dateDigits = Math.min(wholeDigits, 8);
    parts[0] = Long.parseLong(cell, 0, dateDigits, 10);
    widths[0] = dateDigits;
    count = 1;
    cursor.start(cell, dateDigits);
    if (numeric && wholeDigits == dateDigits) {
      cursor.start("", 0); // a date that went through a float column: 20200102.0
    }
    boolean timeFits =
        wholeDigits <= 8 || (startsLikeAYear && (wholeDigits % 2 == 0 || wholeDigits == 17));
    return timeFits && !(numeric && fraction != 0) && clock.read(cursor, 0);
  }

  private boolean splitParts() {
    while (count < 3 && !cursor.done()) {
      if (cursor.digitAt(0)) {
        parts[count] = cursor.number();
        widths[count++] = cursor.digits();
      } else if (cursor.atLetter()) {
        String word = cursor.word();
        int month = DateWords.month(word);
        if (month > 0) {
          parts[count] = month;
          widths[count++] = NAMED;
        } else if (count > 0 && !DateWords.isFiller(word)) {
          return false; // only a weekday's name, in front, may be any word
        }
      } else if (cursor.peek(0) == ':') {
        return false;
      } else {
        cursor.skip();
      }
    }
    return count >= 2 && cursor.peek(0) != ':';
  }

  private long compactDay(Notation order, Years years) {
    long number = parts[0];
    if (widths[0] < 6) {
      return INVALID;
    }
    int yearDigits = widths[0] > 6 ? 4 : 2;
    int yearSpan = widths[0] > 6 ? 10_000 : 100;
    boolean yearFirst = order == Notation.YEAR_FIRST;
    long year = yearFirst ? number / 10_000 : number % yearSpan;
    long rest = yearFirst ? number % 10_000 : number / yearSpan;
    if (yearFirst && widths[0] == 7) {
      return day(year, 3, rest / 100, rest % 100, years);
    }
    if (yearDigits == 4 && (year < 1800 || year > 2200) && Calendar.of(year) != Calendar.BUDDHIST) {
      return INVALID;
    }
    return order == Notation.DAY_FIRST
        ? day(year, yearDigits, rest % 100, rest / 100, years)
        : day(year, yearDigits, rest / 100, rest % 100, years);
  }

  private static long day(long written, int yearDigits, long month, long day, Years years) {
    boolean isYear =
        yearDigits == 2
            || (yearDigits == 3 && written >= 50 && written < 200)
            || (yearDigits == 4 && written >= 1000);
    if (!isYear || month < 1 || month > 12) {
      return INVALID;
    }
    int year = years.gregorian((int) written);
    if (day < 1 || day > Month.of((int) month).length(Year.isLeap(year))) {
      return INVALID;
    }
    return LocalDate.of(year, (int) month, (int) day).toEpochDay();
  }
}
