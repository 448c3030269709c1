package glad.data.layout;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.read.ReadOptions;
import glad.api.series.TimeScale;
import glad.data.text.Cells;
import glad.data.time.DateColumn;
import glad.data.time.Stamp;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The columns of a table that holds no prices: what each is called, and what it holds. */
final class DatedColumns {
  /** Codes that name a company. Prices are seldom filed under them, so a ticker comes first. */
  private static final List<String> IDENTIFIERS =
      words(
          """
          permno lpermno permco gvkey cusip ncusip isin sedol figi cik sid securityid stockid
          assetid companyid firmid orderbookid""");

  final Header header;
  final int width;
  private final FirstRows head;
  private final ReadOptions options;
  private final long headerRow;
  private final List<List<String>> data;

  /**
   * Finds the header.
   *
   * @param roles those that the user may state
   * @param timeNames headers of dates, beyond those that prices have
   */
  DatedColumns(FirstRows head, ReadOptions options, List<String> roles, List<String> timeNames) {
    this.head = head;
    this.options = options;
    for (String role : options.columns().keySet()) {
      if (!roles.contains(role)) {
        throw new ConfigException("columns", Cells.shown(role) + " is not one of " + roles);
      }
    }
    if (head.rows.stream().allMatch(row -> Cells.width(row) < 2)) {
      throw fault("found no table with a time and another column");
    }
    DatedHeader found =
        DatedHeader.find(
            head,
            name ->
                Role.DATE.rank(name) != Role.UNRELATED
                    || Role.TIME.rank(name) != Role.UNRELATED
                    || timeNames.contains(Role.squeeze(name))
                    || options.columns().containsValue(name));
    if (found.at() + 1 == head.rows.size()) {
      throw fault("it has no row below its header");
    }
    header = Header.plain(found.names());
    headerRow = found.at() < 0 ? -1 : head.numbers.get(found.at());
    List<List<String>> below = head.rows.subList(found.at() + 1, head.rows.size());
    data = below.stream().filter(row -> row.stream().anyMatch(head::isDateOrYear)).toList();
    width =
        hasHeader()
            ? Cells.width(found.names())
            : below.stream().mapToInt(List::size).max().orElse(0);
  }

  static List<String> words(String text) {
    return List.of(text.split("\\s+"));
  }

  boolean hasHeader() {
    return !header.names().isEmpty();
  }

  TableLayout layout(TableLayout.Group group) {
    return new TableLayout(headerRow, header.names(), width, List.of(group), List.of());
  }

  IntStream all() {
    return IntStream.range(0, width);
  }

  /** The header's letters and digits. */
  String name(int column) {
    return hasHeader() ? header.reduced().get(column).whole() : "";
  }

  /** The columns whose header names a role, the best first. */
  IntStream named(Role role) {
    return IntStream.range(0, hasHeader() ? width : 0)
        .boxed()
        .filter(column -> role.rank(header.reduced().get(column)) != Role.UNRELATED)
        .sorted(Comparator.comparingInt(column -> role.rank(header.reduced().get(column))))
        .mapToInt(Integer::intValue);
  }

  /** The columns with one of these names, in the order of the names. */
  IntStream named(List<String> names) {
    return names.stream().flatMapToInt(name -> all().filter(i -> name(i).equals(name)));
  }

  /** The column that the header marks as the symbol, or -1. */
  int symbol() {
    return first(
        named(Role.SYMBOL).filter(i -> !name(i).equals("name") && !IDENTIFIERS.contains(name(i))),
        all().filter(i -> name(i).matches(".+(symbol|ticker)") && !holdsNumbers(i)),
        named(IDENTIFIERS),
        named(List.of("name")).filter(i -> !holdsNumbers(i)));
  }

  static int first(IntStream... choices) {
    for (IntStream choice : choices) {
      OptionalInt first = choice.findFirst();
      if (first.isPresent()) {
        return first.getAsInt();
      }
    }
    return -1;
  }

  boolean isStated(String role) {
    return options.columns().containsKey(role);
  }

  /** The column that the user states for a role, or else the one found; -1 for none. */
  int stated(String role, int found) {
    String name = options.columns().get(role);
    if (name == null || name.equalsIgnoreCase("none")) {
      return name == null ? found : -1;
    }
    int column = header.find(name, "", width);
    if (column < 0) {
      throw fault("there is no column %s in %s.".formatted(Cells.shown(name), shown()));
    }
    return column;
  }

  boolean holdsNumbers(int column) {
    return FirstRows.holdsNumbers(data, column);
  }

  /** Whether most of the cells that are not empty are dates or years. */
  boolean holdsDates(int column) {
    List<String> cells = cells(column);
    return 2 * cells.stream().filter(head::isDateOrYear).count() > cells.size();
  }

  /** Whether it holds dates that are too long to be spreadsheet numbers, months or years. */
  boolean holdsStamps(int column) {
    return holdsDates(column)
        && cells(column).stream().anyMatch(cell -> cell.matches("(?!\\d{9}$).{8,}"));
  }

  /** Whether it holds dates that no other quantity would resemble. */
  boolean holdsPlainDates(int column) {
    return holdsDates(column)
        && (!holdsNumbers(column)
            || cells(column).stream()
                .allMatch(cell -> cell.matches("(19|20)\\d\\d[01]\\d[0-3]\\d(\\.0)?")));
  }

  /** Whether one column's date is after another's in most rows. */
  boolean isLater(int column, int other) {
    double[] these = days(column);
    double[] those = days(other);
    return 2 * IntStream.range(0, these.length).filter(row -> these[row] > those[row]).count()
        > cells(column).size();
  }

  private double[] days(int column) {
    DateColumn dates = new DateColumn(options.dateFormat(), options.calendar());
    cells(column).forEach(cell -> dates.observe(cell, ""));
    dates.settle();
    return data.stream()
        .mapToDouble(
            row -> {
              Stamp stamp = dates.read(Cells.at(row, column), "");
              return stamp == null ? Double.NaN : Math.floorDiv(stamp.wall(), TimeScale.DAY);
            })
        .toArray();
  }

  private List<String> cells(int column) {
    return data.stream()
        .map(row -> Cells.at(row, column))
        .filter(cell -> !Cells.isMissing(cell))
        .toList();
  }

  String shown() {
    List<String> names = hasHeader() ? header.names() : head.rows.get(0);
    return names.stream().limit(20).map(Cells::shown).toList().toString();
  }

  InputException fault(String problem) {
    return new InputException(head.table().file() + ": " + problem);
  }
}
