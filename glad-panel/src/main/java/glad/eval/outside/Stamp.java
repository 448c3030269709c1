package glad.eval.outside;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * The time of one row of a table, as written.
 *
 * @param symbol as the prices spell it; empty if the row serves all
 * @param wholeDay whether it is a midnight that stands for its date, since no other row is in the
 *     day before it
 * @param periodEnd the last day of the period that it stands for, if it does
 */
record Stamp(
    String symbol,
    LocalDateTime wall,
    @Nullable ZoneOffset offset,
    boolean wholeDay,
    @Nullable LocalDate periodEnd) {

  /** The same row, as the label of so many months from its own. */
  Stamp ofMonths(int months) {
    LocalDate end = wall.toLocalDate().withDayOfMonth(1).plusMonths(months).minusDays(1);
    return new Stamp(symbol, wall, null, true, end);
  }
}
