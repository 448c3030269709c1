package glad.data.prices;

import glad.api.InputException;
import glad.api.read.DatedTable.Row;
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
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a table of features or predictions. */
final class DatedRows {
  private final Table table;
  private final DatedLayout found;
  private final TableLayout layout;
  private final Findings findings;
  private final RowCells faults;
  private final DateColumn dates;
  private final DateColumn subjects;
  private final DecimalMark mark;
  private final int[] others;
  private final String ownSymbol;
  private Pass latest = new Pass();

  DatedRows(FirstRows head, ReadOptions options, boolean several) {
    table = head.table();
    found = DatedLayout.find(head, options);
    layout = found.table();
    findings = new Findings(table);
    faults = new RowCells(layout, findings);
    dates = new DateColumn(options.dateFormat(), options.calendar());
    subjects = new DateColumn(options.dateFormat(), options.calendar());
    others = layout.groups().get(0).channels();
    ownSymbol = several ? findings.stem() : "";
    DecimalSurvey decimals = new DecimalSurvey(layout, options.decimal());
    table.scan(
        (line, row) -> {
          if (line > layout.headerRow()) {
            dates.observe(cell(row, Role.DATE), cell(row, Role.TIME));
            subjects.observe(Cells.at(row, found.about()), "");
            decimals.observe(line, row);
          }
          return !(dates.isCertain() && decimals.isCertain());
        });
    faults.settle(dates);
    // These only put the rows of one time in order, so a doubt about them stops nothing.
    subjects.settle();
    mark = decimals.settle(table.presumesDecimalPoint(), findings);
  }

  List<String> columns() {
    return IntStream.of(others).mapToObj(layout.header()::get).toList();
  }

  String timeSource() {
    return found.timeSource();
  }

  String symbolSource() {
    return layout.column(Role.SYMBOL) < 0 ? "" : layout.name(layout.column(Role.SYMBOL));
  }

  boolean any(Predicate<Row> test) {
    Pass pass = new Pass();
    latest = pass;
    table.scan((line, cells) -> line <= layout.headerRow() || pass.take(line, cells, test));
    return pass.passed;
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (latest.endedAt > 0) {
      notes.add("Another table begins at %s, and is left out.".formatted(place(latest.endedAt)));
    }
    if (latest.unpublished > 0) {
      notes.add(
          "Rows with no %s, left out: %d."
              .formatted(layout.name(layout.column(Role.DATE)), latest.unpublished));
    }
    if (latest.gapCodes > 0) {
      notes.add(
          "Codes for a gap, such as %s, read as no value: %d."
              .formatted(latest.gapCode, latest.gapCodes));
    }
    return notes;
  }

  private String place(long line) {
    return findings.place(line);
  }

  private String cell(List<String> row, Role role) {
    return Cells.at(row, layout.column(role));
  }

  /** One reading of the rows. */
  private final class Pass {
    boolean passed;
    long endedAt;
    long unpublished;
    long gapCodes;
    String gapCode = "";
    private long earliest = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;

    /** The lines without values since the last with some: the first, and what they were. */
    private long textAt;

    private boolean titled;
    private boolean headed;
    private boolean otherHeader;

    /** A row such as "Total", which is a footer unless a dated row follows it. */
    private @Nullable InputException total;

    /** Says whether to go on. Footers are skipped; a value is never lost to a bad date. */
    boolean take(long line, List<String> cells, Predicate<Row> test) {
      String date = cell(cells, Role.DATE);
      Stamp stamp = dates.read(date, cell(cells, Role.TIME));
      if (stamp == null && isText(cells)) {
        skip(line, cells);
        return true;
      }
      if (last >= earliest && beginsAnotherTable(stamp)) {
        endedAt = textAt;
        return false;
      }
      textAt = 0;
      titled = false;
      headed = false;
      otherHeader = false;
      if (stamp == null && found.about() >= 0 && Cells.isMissing(date)) {
        unpublished++;
        return true;
      }
      if (stamp == null
          && last >= earliest
          && !Cells.isMissing(date)
          && date.chars().noneMatch(Character::isDigit)) {
        total = total == null ? faults.badDate(line, cells, dates) : total;
        return true;
      }
      if (stamp == null || total != null) {
        throw total == null ? faults.badDate(line, cells, dates) : total;
      }
      earliest = Math.min(earliest, stamp.wall());
      last = Math.max(last, stamp.wall());
      passed = test.test(new Line(line, cells, symbol(line, cells), stamp, this));
      return !passed;
    }

    private boolean isText(List<String> cells) {
      return isHeader(cells)
          || IntStream.of(others).allMatch(i -> Double.isNaN(mark.parse(Cells.at(cells, i))));
    }

    private boolean isHeader(List<String> cells) {
      return IntStream.range(0, layout.width())
          .allMatch(i -> Cells.at(cells, i).equals(layout.header().get(i)));
    }

    private void skip(long line, List<String> cells) {
      textAt = textAt > 0 ? textAt : line;
      boolean same = isHeader(cells);
      String dateName = layout.header().get(layout.column(Role.DATE));
      boolean header =
          Cells.width(cells) >= layout.width()
              && IntStream.range(0, layout.width())
                  .anyMatch(i -> Cells.at(cells, i).equals(dateName))
              && IntStream.of(others).noneMatch(i -> Cells.isMissing(Cells.at(cells, i)));
      titled |= !same && !header;
      headed |= same;
      otherHeader |= header && !same;
    }

    /**
     * A header that is merely repeated joins two parts of one table. Under a title, as in the
     * Fama-French files, it may also begin other figures for the same dates, or for years.
     */
    private boolean beginsAnotherTable(@Nullable Stamp stamp) {
      if (otherHeader && !titled) {
        throw findings.fault(textAt, "a second header has other columns. Keep one table per file.");
      }
      return otherHeader
          || (titled
              && headed
              && (stamp == null
                  || (layout.column(Role.SYMBOL) < 0
                      && stamp.wall() >= earliest
                      && stamp.wall() < last)));
    }
  }

  private String symbol(long line, List<String> cells) {
    if (Cells.width(cells) > layout.width()) {
      throw findings.fault(
          line,
          "this row has %d cells, and the header %d."
              .formatted(Cells.width(cells), layout.width()));
    }
    if (layout.column(Role.SYMBOL) < 0) {
      return ownSymbol;
    }
    String symbol = faults.text(line, cells, layout.column(Role.SYMBOL));
    if (symbol.isEmpty()) {
      throw findings.fault(
          line,
          "the symbol is empty. If this table has none, " + Remedy.column("symbol", "none") + ".");
    }
    return symbol;
  }

  private final class Line implements Row {
    private final long line;
    private final List<String> cells;
    private final String symbol;
    private final Stamp stamp;
    private final Pass pass;

    Line(long line, List<String> cells, String symbol, Stamp stamp, Pass pass) {
      this.line = line;
      this.cells = cells;
      this.symbol = symbol;
      this.stamp = stamp;
      this.pass = pass;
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
    public @Nullable LocalDate periodEnd() {
      return stamp.periodEnd();
    }

    @Override
    public @Nullable LocalDateTime about() {
      Stamp about = found.about() < 0 ? null : subjects.read(Cells.at(cells, found.about()), "");
      return about == null ? null : TimeScale.toDateTime(about.wall());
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
      if (value == -99.99 || value == -999 || value == -999.99 || value == -9999) {
        pass.gapCode = pass.gapCodes++ == 0 ? cell : pass.gapCode;
        return Double.NaN;
      }
      if (!Double.isNaN(value) || Cells.isMissing(cell)) {
        return value;
      }
      return switch (cell.toLowerCase(Locale.ROOT)) {
        case "true" -> 1;
        case "false" -> 0;
        case "inf", "-inf", "infinity", "-infinity" -> Double.NaN;
        default -> faults.number(line, cells, others[column], mark);
      };
    }

    @Override
    public InputException fault(String problem) {
      return findings.fault(line, problem);
    }
  }
}
