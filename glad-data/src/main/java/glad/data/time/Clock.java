package glad.data.time;

import glad.api.series.TimeScale;
import java.time.ZoneId;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads what follows a date: a time of day, an offset, both or nothing. It is reused per row. */
final class Clock {
  private static final Set<String> REGIONS = ZoneId.getAvailableZoneIds();

  /** Milliseconds since midnight. */
  long millis;

  /** Seconds ahead of UTC, or {@link Stamp#NO_OFFSET}. */
  int offset;

  @Nullable ZoneId region;

  /**
   * Whether the rest of the cell is valid.
   *
   * @param width the digits of a time without colons, whose leading zeros may have been lost
   */
  boolean read(Cursor cell, int width) {
    millis = 0;
    offset = Stamp.NO_OFFSET;
    region = null;
    boolean timed = false;
    // A zone's long name may follow in brackets.
    while (!cell.done() && cell.peek(0) != '(') {
      char c = cell.peek(0);
      boolean minusIsSign = timed || offset == 0;
      boolean valid = true;
      if (cell.digitAt(1) && (c == '+' || (c == '-' && minusIsSign))) {
        valid = readOffset(cell);
      } else if (cell.digitAt(0)) {
        valid = !timed && readTime(cell, width);
        timed = true;
      } else if (timed && c >= 'A' && cell.rest().contains("/") && REGIONS.contains(cell.rest())) {
        region = ZoneId.of(cell.rest());
        return true;
      } else if (cell.atLetter()) {
        valid = apply(cell.word());
      } else {
        // Another separator's cells must not pass for a time of day.
        valid = c != ';' && c != '\t' && c != '|' && !(c == ',' && cell.digitAt(1));
        cell.skip();
      }
      if (!valid) {
        return false;
      }
    }
    return true;
  }

  private boolean readTime(Cursor cell, int width) {
    long hour = cell.number();
    long minute = 0;
    long second = 0;
    int digits = cell.digits();
    if (width > 0 && hour == 0 && digits == 1 && cell.takeBeforeDigit('.')) {
      millis = Math.round(cell.fraction() * 86_400) * 1000; // a spreadsheet's share of a day
      return true;
    }
    char mark = cell.peek(0);
    if (digits <= 2 && ":.-h".indexOf(mark) >= 0 && cell.takeBeforeDigit(mark)) {
      minute = cell.number();
      second = cell.takeBeforeDigit(mark) ? cell.number() : 0;
    } else if (digits > 9) {
      return false;
    } else if (Math.max(digits, width) > 4) {
      if (Math.max(digits, width) > 6) {
        millis = hour % 1000;
        hour /= 1000;
      }
      second = hour % 100;
      minute = hour / 100 % 100;
      hour /= 10_000;
    } else if (Math.max(digits, width) > 2) {
      minute = hour % 100;
      hour /= 100;
    }
    if (cell.takeBeforeDigit('.') || cell.takeBeforeDigit(',') || cell.takeBeforeDigit(':')) {
      millis = (long) (cell.fraction() * 1000 + 1e-7);
    }
    millis += ((hour * 60 + minute) * 60 + second) * 1000;
    return minute < 60 && second < 60 && millis >= 0 && millis <= TimeScale.DAY;
  }

  private boolean readOffset(Cursor cell) {
    int sign = cell.peek(0) == '-' ? -1 : 1;
    cell.skip();
    long number = cell.number();
    long minutes = cell.digits() > 2 ? number / 100 * 60 + number % 100 : number * 60;
    minutes += cell.takeBeforeDigit(':') ? cell.number() : 0;
    offset = sign * (int) minutes * 60;
    return minutes >= 0 && minutes <= 18 * 60;
  }

  private boolean apply(String word) {
    if (word.equals("am") || word.equals("pm")) {
      long half = TimeScale.DAY / 2;
      millis = millis % half + (word.equals("pm") ? half : 0);
      return true;
    }
    Integer hours = DateWords.ZONES.get(word);
    if (hours != null && offset == Stamp.NO_OFFSET) {
      offset = hours * 3600;
    }
    return hours != null || DateWords.isFiller(word);
  }
}
