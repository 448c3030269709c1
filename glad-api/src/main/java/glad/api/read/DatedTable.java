package glad.api.read;

import glad.api.InputException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A table with a header and a time in each row, whose other columns have no meaning to its reader:
 * features or predictions from elsewhere.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface DatedTable {
  /** The headers of the columns that hold neither the symbol nor the time. */
  List<String> columns();

  /** Hands over the rows in the file's order. A row is valid only during its call. */
  void scan(Consumer<Row> visitor);

  /** One row. Columns are counted as in {@link #columns}. */
  interface Row {
    /** Empty if the table has no symbols; the table's own name if it is one of several such. */
    String symbol();

    /** As written; midnight if there is only a date. */
    LocalDateTime time();

    @Nullable ZoneOffset offset();

    String text(int column);

    /** NaN if the cell is empty or infinite. True is 1, false is 0, and other text is a fault. */
    double number(int column);

    /** A fault that names the file and this row. */
    InputException fault(String problem);
  }
}
