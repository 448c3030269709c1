package glad.data.prices;

import glad.api.read.DatedTable.Spell;
import glad.api.read.ReadOptions;
import glad.api.read.Table;
import glad.api.series.TimeScale;
import glad.data.layout.FirstRows;
import glad.data.layout.MembersLayout;
import glad.data.layout.Role;
import glad.data.layout.TableLayout;
import glad.data.text.Cells;
import glad.data.text.Remedy;
import glad.data.time.DateColumn;
import glad.data.time.Stamp;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One reading of a table of members: spells, or a list for each date. */
final class Members {
  private static final Pattern OPEN_END =
      Pattern.compile("(?i)present|current|now|9999\\D?12\\D?31.*|.*\\D9999");
  private static final Pattern BETWEEN = Pattern.compile("[\\s'\"]*[,;|\\[\\]{}][\\s'\"]*");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s'\",;|\\[\\]{}]+");
  private static final Pattern LEAVING =
      Pattern.compile("(?i)0|0\\.0|false|no|out|remov(e|ed|al)|delet(e|ed|ion)|drop(ped)?");

  private final Table table;
  private final MembersLayout found;
  private final TableLayout layout;
  private final Findings findings;
  private final RowCells faults;
  private final DateColumn dates;
  private final int symbol;
  private final int date;

  Members(FirstRows head, ReadOptions options) {
    table = head.table();
    found = MembersLayout.find(head, options);
    layout = found.table();
    findings = new Findings(table);
    faults = new RowCells(layout, findings);
    dates = new DateColumn(options.dateFormat(), options.calendar());
    symbol = layout.column(Role.SYMBOL);
    date = layout.column(Role.DATE);
    // Either end of a spell may show which part is the day.
    for (int column : new int[] {date, found.end()}) {
      rows((line, row) -> dates.observe(isOpen(row, column) ? "" : Cells.at(row, column), ""));
    }
    faults.settle(dates);
  }

  List<Spell> spells() {
    List<Spell> spells = found.spells() ? asWritten() : fromLists();
    if (spells.isEmpty()) {
      throw findings.fault("it lists no member");
    }
    return spells;
  }

  /** The rows but for repeated headers, and for footers, which are a few words in one cell. */
  private void rows(BiConsumer<Long, List<String>> visitor) {
    table.scan(
        (line, row) -> {
          String first = Cells.at(row, 0);
          boolean footer =
              Cells.width(row) == 1
                  && !dates.fits(first)
                  && (symbol > 0 || first.matches(".*[\\s:#].*"));
          boolean repeated =
              !layout.header().isEmpty()
                  && Cells.at(row, symbol).equals(Cells.at(layout.header(), symbol));
          if (line > layout.headerRow() && !footer && !repeated) {
            visitor.accept(line, row);
          }
          return true;
        });
  }

  private List<Spell> asWritten() {
    List<Spell> spells = new ArrayList<>();
    rows(
        (line, row) -> {
          LocalDate from = day(line, row, date);
          LocalDate to = day(line, row, found.end());
          if (from != null && to != null && to.isBefore(from)) {
            throw findings.fault(line, "the spell ends before it starts");
          }
          symbols(line, row).forEach(name -> spells.add(new Spell(name, from, to)));
        });
    return spells;
  }

  private List<Spell> fromLists() {
    SortedMap<LocalDate, Set<String>> lists = new TreeMap<>();
    Map<String, String> pool = new HashMap<>();
    boolean[] oneARow = {true};
    rows(
        (line, row) -> {
          LocalDate day = day(line, row, date);
          if (day == null) {
            throw faults.badDate(line, row, dates);
          }
          refuseLeaving(line, row);
          List<String> names = symbols(line, row);
          oneARow[0] &= names.size() == 1;
          Set<String> list = lists.computeIfAbsent(day, unused -> new HashSet<>());
          names.forEach(name -> list.add(pool.computeIfAbsent(name, same -> same)));
        });
    List<Spell> spells = new ArrayList<>();
    SortedMap<String, LocalDate> since = new TreeMap<>();
    int breaks = 0;
    for (Map.Entry<LocalDate, Set<String>> list : lists.entrySet()) {
      breaks += !since.isEmpty() && Collections.disjoint(since.keySet(), list.getValue()) ? 1 : 0;
      for (String name : List.copyOf(since.keySet())) {
        if (!list.getValue().contains(name)) {
          spells.add(new Spell(name, since.remove(name), list.getKey().minusDays(1)));
        }
      }
      list.getValue().forEach(name -> since.putIfAbsent(name, list.getKey()));
    }
    if (oneARow[0] && !found.plural() && breaks > 0 && 2 * breaks >= lists.size() - 1) {
      throw findings.fault(
          ("most dates share no member with the date before, so these are not whole lists. If each"
                  + " is the date on which its symbol joined, %s.")
              .formatted(Remedy.column("from", Cells.at(layout.header(), date))));
    }
    since.forEach((name, from) -> spells.add(new Spell(name, from, null)));
    return spells;
  }

  /** A row that says that its symbol is out must not put it in. */
  private void refuseLeaving(long line, List<String> row) {
    for (int column : layout.groups().get(0).channels()) {
      String name = Cells.fold(Cells.at(layout.header(), column));
      String cell = Cells.at(row, column);
      boolean flag = !cell.startsWith("0") || name.matches("is.*|in.?index|.*(member|flag).*");
      if (flag && LEAVING.matcher(cell).matches()) {
        throw findings.fault(
            line,
            ("%s holds %s, but every row of a date counts as a member. Remove the rows of those"
                    + " that are not, or give each spell a row with from and to.")
                .formatted(layout.name(column), Cells.shown(cell)));
      }
    }
  }

  /** A list that is not in quotes runs on to the end of its row. */
  private List<String> symbols(long line, List<String> row) {
    int end = symbol == layout.width() - 1 ? Math.max(symbol + 1, Cells.width(row)) : symbol + 1;
    List<String> names =
        IntStream.range(symbol, end)
            .mapToObj(column -> faults.text(line, row, column))
            .flatMap((found.plural() ? BETWEEN_WORDS : BETWEEN)::splitAsStream)
            .filter(name -> !name.isEmpty())
            .toList();
    if (names.isEmpty()) {
      throw findings.fault(line, "the symbol is blank");
    }
    return names;
  }

  private static boolean isOpen(List<String> row, int column) {
    String cell = Cells.at(row, column);
    return Cells.isMissing(cell) || (cell.length() <= 19 && OPEN_END.matcher(cell).matches());
  }

  /** A spell takes in the whole of a period that it names; a period's list is known at its end. */
  private @Nullable LocalDate day(long line, List<String> row, int column) {
    if (isOpen(row, column)) {
      return null;
    }
    Stamp stamp = dates.read(Cells.at(row, column), "");
    if (stamp == null) {
      throw faults.badDate(line, row, column, dates);
    }
    LocalDate end = stamp.periodEnd();
    return end != null && (column == found.end() || !found.spells())
        ? end
        : TimeScale.toDateTime(stamp.wall()).toLocalDate();
  }
}
