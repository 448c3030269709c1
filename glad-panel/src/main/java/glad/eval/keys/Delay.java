package glad.eval.keys;

import glad.api.ConfigException;
import glad.api.series.TimeScale;
import java.time.Duration;
import java.time.Period;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A length of time, in a symbol's own bars or on the calendar. */
public record Delay(int bars, long months, long millis) {
  static final String SCHEMA =
      "{'type': ['integer', 'string'], 'minimum': 0, 'maximum': 120, 'pattern': '^P'}";

  /** A lag and an age together stay within the look-back of every window. */
  private static final int MOST_BARS = 120;

  private static final long CENTURY = 36_525;

  /** Reads a whole number of bars, or ISO text such as {@code P2D} or {@code PT15M}. */
  public static Delay of(@Nullable JsonNode json, String path) {
    if (json == null) {
      return new Delay(0, 0, 0);
    }
    try {
      if (json.isNumber()
          && json.canConvertToInt()
          && json.asInt() >= 0
          && json.asInt() <= MOST_BARS) {
        return new Delay(json.asInt(), 0, 0);
      }
      String text = json.stringValueOpt().orElse("");
      boolean timed = text.toUpperCase(Locale.ROOT).contains("T");
      Period period = timed ? Period.ZERO : Period.parse(text);
      Duration rest = timed ? Duration.parse(text) : Duration.ofDays(period.get(ChronoUnit.DAYS));
      if (!text.contains("-") && 30 * period.toTotalMonths() + rest.toDays() <= CENTURY) {
        return new Delay(0, period.toTotalMonths(), rest.toMillis());
      }
    } catch (DateTimeParseException | ArithmeticException e) {
      // The message below says more than the parser's.
    }
    throw new ConfigException(
        path,
        "must be a number of bars from 0 to %d, or a period such as \"P2D\", \"P1M\" or \"PT15M\""
            .formatted(MOST_BARS));
  }

  /** The calendar part of this delay, back from a time. */
  public long before(long time) {
    return (months == 0 ? time : TimeScale.toTime(TimeScale.toDateTime(time).minusMonths(months)))
        - millis;
  }
}
