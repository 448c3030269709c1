package glad.data.prices;

import glad.api.InputException;
import glad.api.read.DatedTable;
import glad.api.read.ReadOptions;
import glad.api.read.Table;
import glad.api.series.TimeScale;
import glad.data.layout.DatedLayout;
import glad.data.layout.FirstRows;
import glad.data.layout.Role;
import glad.data.layout.TableLayout;
import glad.data.text.Cells;
import glad.data.text.DecimalMark;
import glad.data.text.Remedy;
import glad.data.time.DateColumn;
import glad.data.time.Stamp;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table of anything but prices, with the dates and numbers that price files may have. */
final class DatedFile implements DatedTable {
  private final Table table;
  private final TableLayout layout;
  private final Findings findings;
  private final DateColumn dates;
  private final DecimalMark mark;
  private final int[] others;
  private final String ownSymbol;

  /** One of {@code several} tables is a symbol's own, unless it has a column of symbols. */
  DatedFile(FirstRows head, ReadOptions options, boolean several) {
    table = head.table();
    layout = DatedLayout.find(head, options.columns());
    findings = new Findings(table);
    dates = new DateColumn(options.dateFormat(), options.calendar());
    others = layout.groups().get(0).channels();
    ownSymbol = several ? findings.stem() : "";
    DecimalSurvey decimals = new DecimalSurvey(layout, options.decimal());
    table.scan(
        (line, row) -> {
          if (line > layout.headerRow()) {
            dates.observe(cell(row, Role.DATE), cell(row, Role.TIME));
            decimals.observe(line, row);
          }
          return !(dates.isCertain() && decimals.isCertain());
        });
    var doubt = dates.settle();
    if (doubt.isPresent()) {
      throw findings.fault(doubt.get());
    }
    mark = decimals.settle(table.presumesDecimalPoint(), findings);
  }

  @Override
  public List<String> columns() {
    return IntStream.of(others).mapToObj(layout.header()::get).toList();
  }

  @Override
  public void scan(Consumer<Row> visitor) {
    table.scan(
        (line, cells) -> {
          if (line > layout.headerRow()) {
            read(line, cells, visitor);
          }
          return true;
        });
  }

  private String cell(List<String> row, Role role) {
    return Cells.at(row, layout.column(role));
  }

  private void read(long line, List<String> cells, Consumer<Row> visitor) {
    String date = cell(cells, Role.DATE);
    Stamp stamp = dates.read(date, cell(cells, Role.TIME));
    if (stamp == null) {
      // Footers and repeated headers are skipped; a value is never lost to a bad date.
      boolean repeated = date.equals(layout.header().get(layout.column(Role.DATE)));
      if (!repeated
          && IntStream.of(others).anyMatch(i -> !Double.isNaN(mark.parse(Cells.at(cells, i))))) {
        throw findings.fault(
            line,
            "%s is not a date (read as: %s). Correct it, or state the pattern: %s."
                .formatted(
                    Cells.shown((date + " " + cell(cells, Role.TIME)).strip()),
                    dates.description(),
                    Remedy.dateFormat("dd/MM/yyyy")));
      }
      return;
    }
    if (Cells.width(cells) > layout.width()) {
      throw findings.fault(
          line,
          "this row has %d cells, and the header %d."
              .formatted(Cells.width(cells), layout.width()));
    }
    boolean named = layout.column(Role.SYMBOL) >= 0;
    String symbol = named ? cell(cells, Role.SYMBOL) : ownSymbol;
    if (named && (symbol.isEmpty() || Cells.isUndecoded(symbol))) {
      throw findings.fault(
          line,
          symbol.isEmpty()
              ? "the symbol is empty. If this table has none, "
                  + Remedy.column("symbol", "none")
                  + "."
              : "the symbol has bytes that are not in the encoding. " + Remedy.ENCODING);
    }
    visitor.accept(new Line(line, cells, symbol, stamp));
  }

  private final class Line implements Row {
    private final long line;
    private final List<String> cells;
    private final String symbol;
    private final Stamp stamp;

    Line(long line, List<String> cells, String symbol, Stamp stamp) {
      this.line = line;
      this.cells = cells;
      this.symbol = symbol;
      this.stamp = stamp;
    }

    @Override
    public String symbol() {
      return symbol;
    }

    @Override
    public LocalDateTime time() {
      return TimeScale.toDateTime(stamp.wall());
    }

    @Override
    public @Nullable ZoneOffset offset() {
      return stamp.offset() == Stamp.NO_OFFSET ? null : ZoneOffset.ofTotalSeconds(stamp.offset());
    }

    @Override
    public String text(int column) {
      return Cells.at(cells, others[column]);
    }

    @Override
    public double number(int column) {
      String cell = text(column);
      // Half of all features are negative, which would take the slow way of decorated numbers.
      boolean negative =
          cell.length() > 1 && cell.charAt(0) == '-' && Character.isDigit(cell.charAt(1));
      double value = negative ? -mark.parse(cell.substring(1)) : mark.parse(cell);
      if (!Double.isNaN(value) || Cells.isMissing(cell)) {
        return value;
      }
      return switch (cell.toLowerCase(Locale.ROOT)) {
        case "true" -> 1;
        case "false" -> 0;
        case "inf", "-inf", "infinity", "-infinity" -> Double.NaN;
        default ->
            throw fault(
                "%s holds %s, which is not a number with the decimal mark \"%s\". Correct the cell, or leave it empty."
                    .formatted(layout.name(others[column]), Cells.shown(cell), mark.symbol()));
      };
    }

    @Override
    public InputException fault(String problem) {
      return findings.fault(line, problem);
    }
  }
}
