package glad.data.prices;

import glad.api.read.DatedTable;
import glad.api.read.ReadOptions;
import glad.data.layout.FirstRows;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/**
 * A table of anything but prices, with the titles, dates and numbers that price files may have. Its
 * layout is found once it is known whether values or members are wanted.
 */
final class DatedFile implements DatedTable {
  private final FirstRows head;
  private final ReadOptions options;
  private final boolean several;
  private @Nullable DatedRows rows;

  /** One of {@code several} tables is a symbol's own, unless it has a column of symbols. */
  DatedFile(FirstRows head, ReadOptions options, boolean several) {
    this.head = head;
    this.options = options;
    this.several = several;
  }

  private DatedRows rows() {
    if (rows == null) {
      rows = new DatedRows(head, options, several);
    }
    return rows;
  }

  @Override
  public List<String> columns() {
    return rows().columns();
  }

  @Override
  public void scan(Consumer<Row> visitor) {
    anyRow(
        row -> {
          visitor.accept(row);
          return false;
        });
  }

  @Override
  public boolean anyRow(Predicate<Row> test) {
    return rows().any(test);
  }

  @Override
  public String timeSource() {
    return rows().timeSource();
  }

  @Override
  public String symbolSource() {
    return rows().symbolSource();
  }

  @Override
  public List<String> notes() {
    return rows == null ? List.of() : rows.notes();
  }

  @Override
  public List<Spell> spells() {
    return new Members(head, options).spells();
  }
}
