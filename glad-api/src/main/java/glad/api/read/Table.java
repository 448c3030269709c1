package glad.api.read;

import java.nio.file.Path;
import java.util.List;

/**
 * A file's rows, split into text cells, headers included. A reader of a new container format
 * supplies one, and leaves column meanings and cleaning to the {@code csv} reader.
 */
public interface Table {
  /** The file that messages name, and whose stem names the symbol if no cell does. */
  Path file();

  /** Hands the rows to the visitor in order. It is called several times, for the same rows. */
  void scan(RowVisitor visitor);

  /** Whether the format makes the point in {@code 1.234} a decimal one, if no number shows it. */
  boolean presumesDecimalPoint();

  /** What messages call the place of a row. */
  default String rowWord() {
    return "line";
  }

  /** Receives the rows of a table. */
  @FunctionalInterface
  interface RowVisitor {
    /**
     * Takes one row and says whether to go on.
     *
     * @param number the row's place, as users count it; it rises from row to row
     * @param cells empty text for a missing value
     */
    boolean visit(long number, List<String> cells);
  }
}
