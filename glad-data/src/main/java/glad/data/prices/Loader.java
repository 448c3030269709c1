package glad.data.prices;

import glad.api.InputException;
import glad.api.execute.Heap;
import glad.api.read.ReadOptions;
import glad.api.read.Table;
import glad.api.series.TimeScale;
import glad.data.layout.Role;
import glad.data.layout.TableLayout;
import glad.data.text.Cells;
import glad.data.text.DecimalMark;
import glad.data.text.Remedy;
import glad.data.time.DateColumn;
import glad.data.time.Stamp;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a table's cells into {@link Quotes}: one pass settles the notations, a second reads. */
final class Loader {
  /** A row's time, line and offset, as stored and as copied while cleaning. */
  private static final int BYTES_PER_ROW = 64;

  /** A number as stored, with room to grow, and as cleaned. */
  private static final int BYTES_PER_NUMBER = 20;

  /** The room that the first symbol starts with, since it is often the only one, and the others. */
  private static final int YEARS_OF_DAYS = 4200;

  private static final int FEW_ROWS = 16;
  private static final int MOST_BARS = 100_000_000;
  private static final int MOST_SYMBOLS = 100_000;

  private final Table table;
  private final TableLayout layout;
  private final ReadOptions options;
  private final Findings findings;
  private final RowCells cells;
  private final DateColumn dates;
  private final int dateColumn;
  private final int timeColumn;
  private final int symbolColumn;
  private final int seriesColumn;
  private final int volumeColumn;
  private final int[] closeColumns;
  private final int lastNeeded;
  private final long mostBars;
  private final String stem;
  private final Map<String, Quotes> bySymbol = new HashMap<>();
  private final Map<String, String> labelPool = new HashMap<>();
  private DecimalMark mark = DecimalMark.POINT;
  private long bars;
  private int previousCells;

  /** A row with prices but no date: a footer if no bar follows it, and otherwise a fault. */
  private @Nullable InputException undated;

  /** A row shorter than the one before: a cut-off download if no bar follows it. */
  private long shortLine;

  /** The symbols that have a bar in the latest row with any. */
  private final List<Quotes> latest = new ArrayList<>();

  /** The bad rows whose symbol is not known. */
  private final BadRows strays;

  /** For each column, whether a minus there marks the midpoint of bid and ask, as CRSP's does. */
  private final BitSet signed = new BitSet();

  Loader(Table table, TableLayout layout, ReadOptions options, Findings findings) {
    this.table = table;
    this.layout = layout;
    this.options = options;
    this.findings = findings;
    cells = new RowCells(layout, findings);
    dates = new DateColumn(options.dateFormat(), options.calendar());
    dateColumn = layout.column(Role.DATE);
    timeColumn = layout.column(Role.TIME);
    symbolColumn = layout.column(Role.SYMBOL);
    seriesColumn = layout.column(Role.SERIES);
    volumeColumn = layout.column(Role.VOLUME);
    closeColumns = layout.groups().stream().mapToInt(group -> group.column(Role.CLOSE)).toArray();
    lastNeeded =
        layout.groups().get(0).roles().entrySet().stream()
            .filter(role -> role.getKey() != Role.VOLUME)
            .mapToInt(Map.Entry::getValue)
            .max()
            .orElse(0);
    int numbers = 5 + options.channels().size() + options.labels().size();
    long fitting = Heap.WHOLE.bytes() / (BYTES_PER_ROW + BYTES_PER_NUMBER * numbers);
    mostBars = Math.min(MOST_BARS, fitting);
    stem = findings.stem();
    strays = new BadRows(stem);
    for (int column = 0; column < layout.header().size(); column++) {
      signed.set(column, layout.header().get(column).matches("(?i)(dly|mth|open)?prc|bidlo|askhi"));
    }
  }

  /** The rows of each symbol, in file order, and its bad ones; symbols are in order of name. */
  List<Quotes> load() {
    survey();
    table.scan(
        (line, row) -> {
          if (line > layout.headerRow()) {
            read(line, row);
          }
          return true;
        });
    if (bySymbol.isEmpty() && undated != null) {
      throw undated;
    }
    for (Quotes cutOff : shortLine > 0 ? latest : List.<Quotes>of()) {
      cutOff.size--;
      cutOff.bad.add(
          findings.fault(
              shortLine,
              "the last row is shorter than the others, as if cut off. Complete or remove it."),
          "",
          1);
    }
    strays.settle(bars, options.panel() || bySymbol.size() > 1, findings);
    bySymbol.values().forEach(Quotes::trim);
    return bySymbol.values().stream().sorted(Comparator.comparing(each -> each.symbol)).toList();
  }

  String notations() {
    return "dates: " + dates.description() + "; decimal mark: \"" + mark.symbol() + "\"";
  }

  private void survey() {
    DecimalSurvey decimals = new DecimalSurvey(layout, options.decimal());
    table.scan(
        (line, row) -> {
          if (line > layout.headerRow()) {
            dates.observe(Cells.at(row, dateColumn), Cells.at(row, timeColumn));
            decimals.observe(line, row);
          }
          return !(dates.isCertain() && decimals.isCertain());
        });
    cells.settle(dates);
    dates.remark().ifPresent(findings::remark);
    // Headers in angle brackets come from trading terminals, which never group thousands.
    boolean terminal = Cells.at(layout.header(), dateColumn).startsWith("<");
    mark = decimals.settle(table.presumesDecimalPoint() || terminal, findings);
  }

  private void read(long line, List<String> row) {
    Stamp stamp = dates.read(row, dateColumn, timeColumn);
    if (stamp == null) {
      skipUndated(line, row);
      return;
    }
    if (seriesColumn >= 0 && !TableLayout.SHARE_SERIES.contains(Cells.at(row, seriesColumn))) {
      countLeftOut(Findings.Kind.SERIES, line, row, stamp, layout.groups().get(0));
      return;
    }
    boolean priced = false;
    for (int i = 0; i < closeColumns.length; i++) {
      TableLayout.Group group = layout.groups().get(i);
      double close = mark.parse(row, closeColumns[i]);
      if (close == 0 || (Double.isNaN(close) && Cells.isMissing(Cells.at(row, closeColumns[i])))) {
        countLeftOut(Findings.Kind.NULL, line, row, stamp, group);
        continue;
      }
      if (!priced && !isSurelyOutOfRange(stamp)) {
        if (!hasShape(line, row)) {
          return;
        }
        priced = true;
      }
      add(line, row, stamp, group, close);
    }
  }

  private void countLeftOut(
      Findings.Kind kind, long line, List<String> row, Stamp stamp, TableLayout.Group group) {
    if (inRange(stamp, 0)) {
      findings.count(kind, symbol(line, row, group), line);
    }
  }

  private boolean hasShape(long line, List<String> row) {
    if (undated != null) {
      blame(List.of(), undated);
      undated = null;
    }
    if (row.size() <= lastNeeded || (row.size() > layout.width() && isTooWide(row))) {
      blame(
          row,
          findings.fault(
              line,
              ("this row has %s cells where %s are expected. Look for a lost cell, or for a number or"
                      + " text that holds the separator and is not in quotes.")
                  .formatted(row.size(), layout.width())));
      return false;
    }
    shortLine = row.size() < Math.min(previousCells, volumeColumn + 1) ? line : 0;
    previousCells = row.size();
    latest.clear();
    return true;
  }

  /** Lays a row's fault on its symbol, if that is one already seen, and otherwise on the file. */
  private void blame(List<String> row, InputException fault) {
    Quotes quotes = bySymbol.get(symbolColumn < 0 ? stem : Cells.at(row, symbolColumn));
    drop(quotes == null ? strays : quotes.bad, fault, "");
  }

  private void drop(BadRows bad, InputException fault, String time) {
    bad.add(fault, time, 1);
    boolean alone = !options.panel() && symbolColumn < 0 && layout.groups().size() == 1;
    if (alone || bad.areHopeless(bars)) {
      bad.settle(0, false, findings);
    }
  }

  private boolean isTooWide(List<String> row) {
    return Cells.width(row) > layout.width();
  }

  private void add(
      long line, List<String> row, Stamp stamp, TableLayout.Group group, double close) {
    if (++bars > mostBars) {
      throw findings.fault(
          line,
          ("more than %s bars, which is the limit with %s MB of memory. Split the file, or give"
                  + " Java more memory with -Xmx.")
              .formatted(mostBars, Heap.WHOLE.megabytes()));
    }
    if (symbolColumn >= 0 && symbol(line, row, group).isEmpty()) {
      bars--;
      blame(row, notASymbol(line, "is empty"));
      return;
    }
    Quotes quotes = quotes(line, row, group);
    int at = quotes.append((int) Math.min(line, Integer.MAX_VALUE), stamp);
    try {
      for (int i = 0; i < quotes.sources.length; i++) {
        int column = quotes.sources[i];
        if (column >= 0) {
          quotes.numbers[i][at] =
              i == Quotes.CLOSE && !Double.isNaN(close)
                  ? close
                  : cells.number(line, row, column, mark);
          if (quotes.numbers[i][at] < 0 && i <= Quotes.CLOSE && signed.get(column)) {
            quotes.numbers[i][at] *= -1;
          }
        }
      }
      for (int i = 0; i < quotes.labels.length; i++) {
        String label = cells.text(line, row, group.labels()[i]);
        quotes.labels[i][at] = labelPool.computeIfAbsent(label, same -> same);
      }
      latest.add(quotes);
    } catch (InputException fault) {
      quotes.size--;
      bars--;
      if (!isSurelyOutOfRange(stamp)) {
        drop(quotes.bad, fault, TimeScale.DATE.format(stamp.wall()));
      }
    }
  }

  private String symbol(long line, List<String> row, TableLayout.Group group) {
    if (!group.symbol().isEmpty()) {
      return group.symbol();
    }
    return symbolColumn < 0 ? stem : cells.text(line, row, symbolColumn);
  }

  private Quotes quotes(long line, List<String> row, TableLayout.Group group) {
    String symbol = symbol(line, row, group);
    Quotes quotes = bySymbol.get(symbol);
    if (quotes == null) {
      if (bySymbol.size() == MOST_SYMBOLS) {
        throw notASymbol(line, "has over " + MOST_SYMBOLS + " values");
      }
      quotes = new Quotes(symbol, group, bySymbol.isEmpty() ? YEARS_OF_DAYS : FEW_ROWS);
      bySymbol.put(symbol, quotes);
    }
    return quotes;
  }

  private InputException notASymbol(long line, String problem) {
    return findings.fault(
        line,
        "%s %s. If it is not the symbol, %s."
            .formatted(layout.name(symbolColumn), problem, Remedy.column("symbol", "none")));
  }

  /** Titles, footers and repeated headers are skipped; a bar is never lost to a bad date. */
  private void skipUndated(long line, List<String> row) {
    String date = Cells.at(row, dateColumn);
    boolean priced =
        layout.groups().stream()
            .map(group -> Cells.at(row, group.column(Role.CLOSE)))
            .anyMatch(close -> !Double.isNaN(DecimalMark.parseEither(close)));
    boolean numbered = date.chars().anyMatch(Character::isDigit);
    cells.refuseIfDamaged(line, row);
    if (priced && numbered) {
      if (!Cells.at(row, symbolColumn).isEmpty()) {
        quotes(line, row, layout.groups().get(0));
      }
      blame(row, cells.badDate(line, row, dates));
      return;
    }
    if (priced && undated == null && (!bySymbol.isEmpty() || !layout.header().isEmpty())) {
      undated = cells.badDate(line, row, dates);
    }
    findings.count(Findings.Kind.TEXT, stem, line);
  }

  /** Such a row never becomes a bar, so a fault in it must not cost its symbol the others. */
  private boolean isSurelyOutOfRange(Stamp stamp) {
    // The timeline may yet move a time of day to the date before or after.
    return !inRange(stamp, stamp.wall() % TimeScale.DAY == 0 && stamp.offset() != 0 ? 0 : 1);
  }

  private boolean inRange(Stamp stamp, int spareDays) {
    LocalDate day = TimeScale.toDateTime(stamp.wall()).toLocalDate();
    return (options.from() == null || !day.plusDays(spareDays).isBefore(options.from()))
        && (options.to() == null || !day.minusDays(spareDays).isAfter(options.to()));
  }
}
