package glad.api.read;

import glad.api.InputException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A table with a time in each row, whose other columns have no meaning to its reader: features,
 * predictions or members from elsewhere. A fault in its layout may come with any call.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface DatedTable {
  /** The headers of the columns that hold neither the symbol nor the time. */
  List<String> columns();

  /** Hands over the rows in the file's order. A row is valid only during its call. */
  void scan(Consumer<Row> visitor);

  /** Whether some row passes the test. The rows after it need not be read. */
  default boolean anyRow(Predicate<Row> test) {
    boolean[] any = {false};
    scan(row -> any[0] = any[0] || test.test(row));
    return any[0];
  }

  /** Which column gave the time, for people, such as {@code "rdq" (not "datadate")}. */
  default String timeSource() {
    return "";
  }

  /** Which column gives the symbol, for people; empty if none does. */
  default String symbolSource() {
    return "";
  }

  /** Sentences on what the latest {@link #scan} or {@link #spells} left out. */
  default List<String> notes() {
    return List.of();
  }

  /**
   * The table as a record of who belonged when: it has a spell in each row, or lists the members of
   * each date, who stay until the next. The options may name the roles symbol, from, to and date.
   */
  default List<Spell> spells() {
    throw new InputException("this reader does not read members; save them as CSV");
  }

  /** A symbol's time as a member, with both dates included; null leaves an end open. */
  record Spell(String symbol, @Nullable LocalDate from, @Nullable LocalDate to) {}

  /** One row. Columns are counted as in {@link #columns}. */
  interface Row {
    /** Empty if the table has no symbols; the table's own name if it is one of several such. */
    String symbol();

    /** As written; midnight if there is only a date, and a period's first day for its label. */
    LocalDateTime time();

    @Nullable ZoneOffset offset();

    /** The last day of the period, if the time is a label such as {@code 2015Q1}. */
    default @Nullable LocalDate periodEnd() {
      return null;
    }

    /**
     * What the row is about, if {@link #time} is when it was published or forecast and another
     * column says so. It tells apart the rows of one time.
     */
    default @Nullable LocalDateTime about() {
      return null;
    }

    String text(int column);

    /**
     * NaN if the cell is empty, infinite or a code for a gap, such as -99.99. True is 1, false is
     * 0, and other text is a fault.
     */
    double number(int column);

    /** A fault that names the file and this row. */
    InputException fault(String problem);
  }
}
