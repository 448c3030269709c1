package glad.api.read;

import glad.api.Component;
import glad.api.InputException;
import glad.api.Kind;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Reads one kind of file: prices, labelled cases or both. Faults in a file are thrown as {@link
 * InputException}s that name the file, the line and the remedy.
 */
@Component(Kind.READER)
public interface Reader {
  /** Whether the file's name marks it as a price file for this reader. */
  default boolean readsPrices(Path file) {
    return false;
  }

  /**
   * Whether the folder's files are the parts of one table. It is then handed to {@link
   * #prices(Path, ReadOptions)} whole, and not file by file.
   */
  default boolean readsFolder(Path folder) {
    return false;
  }

  /** Whether the file's name marks it as a set of labelled cases for this reader. */
  default boolean readsCases(Path file) {
    return false;
  }

  /** The file's clean, adjusted bars. No bar is changed or dropped because of a later one. */
  default Prices prices(Path file, ReadOptions options) {
    throw new InputException(file + ": this reader does not read prices");
  }

  /** How the file is read. A suspected split is reported here, where {@link #prices} refuses. */
  default Inspection inspect(Path file, ReadOptions options) {
    throw new InputException(file + ": this reader cannot inspect files");
  }

  /** Like {@link #prices(Path, ReadOptions)}, for rows that another reader has split. */
  default Prices prices(Table table, ReadOptions options) {
    throw new InputException(table.file() + ": this reader does not read tables of prices");
  }

  /** Like {@link #inspect(Path, ReadOptions)}, for rows that another reader has split. */
  default Inspection inspect(Table table, ReadOptions options) {
    throw new InputException(table.file() + ": this reader cannot inspect tables");
  }

  /**
   * Hands over each table of a file that {@link #readsPrices} takes, with no prices looked for. A
   * table is valid only during its call.
   */
  default void dated(Path file, ReadOptions options, Consumer<DatedTable> reading) {
    throw new InputException(file + ": this reader reads only prices; save the table as CSV");
  }

  /** Like {@link #dated(Path, ReadOptions, Consumer)}, for rows that another reader has split. */
  default DatedTable dated(Table table, ReadOptions options) {
    throw new InputException(table.file() + ": this reader reads only tables of prices");
  }

  default Cases cases(Path file) {
    throw new InputException(file + ": this reader does not read labelled cases");
  }
}
