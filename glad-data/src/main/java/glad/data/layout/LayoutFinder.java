package glad.data.layout;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.read.ReadOptions;
import glad.api.read.Table;
import glad.data.text.Cells;
import glad.data.text.Remedy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds a table's header and gives its columns their meanings. */
public final class LayoutFinder {
  private static final List<Role> WICKS_AND_OPEN = List.of(Role.OPEN, Role.HIGH, Role.LOW);

  private final Table table;
  private final ReadOptions options;
  private final Map<Role, String> stated = new EnumMap<>(Role.class);
  private final FirstRows head;

  /** The median width of the rows that look like bars. */
  private final int commonWidth;

  private final List<String> remarks = new ArrayList<>();
  private Header header = Header.plain(List.of());
  private int headerAt = -1;
  private List<List<String>> data = List.of();
  private int width;

  private LayoutFinder(FirstRows head, ReadOptions options) {
    this.head = head;
    table = head.table();
    this.options = options;
    options.columns().forEach((key, column) -> stated.put(role(key), column));

    int[] widths = head.dataFrom(0).stream().mapToInt(Cells::width).sorted().toArray();
    commonWidth = widths.length == 0 ? 2 : widths[widths.length / 2];
  }

  public static TableLayout find(FirstRows head, ReadOptions options) {
    return new LayoutFinder(head, options).find();
  }

  private TableLayout find() {
    if (head.rows.isEmpty()) {
      throw new InputException(table.file() + ": the file is empty");
    }
    findHeader();
    data = head.dataFrom(headerAt + 1);
    width = headerAt >= 0 ? Cells.width(header.names()) : commonWidth;
    List<TableLayout.Group> groups = new ArrayList<>();
    boolean closesOnly =
        !stated.containsKey(Role.CLOSE)
            && header.namesOnlySymbols()
            && header.names().get(0).matches("(?i)|date|datetime|observation_date|timestamp");
    if (closesOnly) {
      List<String> tickers = new ArrayList<>(header.names());
      List<String> names = new ArrayList<>(Collections.nCopies(tickers.size(), "close"));
      names.set(0, tickers.set(0, ""));
      header = new Header(names.subList(0, width), tickers.subList(0, width));
      remarks.add("each column after the date is read as the closes of one symbol");
    }
    for (String symbol : header.symbols()) {
      groups.add(
          new TableLayout.Group(
              symbol,
              roles(symbol),
              columns("channels", options.channels(), symbol),
              columns("the target", options.labels(), symbol)));
    }
    // Some vendors write a last column that they do not name. Valid candles show that the
    // surplus cell does not come from an unquoted comma in a price.
    if (commonWidth == width + 1 && holdsCandles(groups.get(0))) {
      width++;
    }
    long headerRow = headerAt < 0 ? -1 : head.numbers.get(headerAt);
    return new TableLayout(
        headerRow, header.names(), width, groups, remarks.stream().distinct().toList());
  }

  /** The header is the row that names most roles, or else the text above the first bar. */
  private void findHeader() {
    int bestScore = 0;
    for (int at = 0; at < head.rows.size(); at++) {
      List<String> row = head.rows.get(at);
      if (head.isData(at) || Cells.width(row) < 2) {
        continue;
      }
      Header candidate = Header.of(row);
      Map<Role, Integer> roles = candidate.roles(candidate.symbols().get(0));
      long named =
          stated.values().stream().filter(name -> candidate.find(name, "", 0) >= 0).count();
      int score = (int) named + (Header.hasClose(roles) ? roles.size() : 0);
      if (score > bestScore && Cells.width(row) >= commonWidth - 1) {
        bestScore = score;
        header = candidate;
        headerAt = at;
      }
    }
    if (headerAt >= 0) {
      joinTickerRow();
      return;
    }
    int firstBar =
        IntStream.range(0, head.rows.size())
            .filter(at -> head.isData(at) && Cells.width(head.rows.get(at)) >= commonWidth)
            .findFirst()
            .orElse(1);
    for (int at = firstBar - 1; at >= 0 && headerAt < 0; at--) {
      List<String> row = head.rows.get(at);
      if (Cells.width(row) >= commonWidth && row.stream().noneMatch(head::isDate)) {
        header = Header.plain(row);
        headerAt = at;
      }
    }
  }

  private void joinTickerRow() {
    for (int at : new int[] {headerAt + 1, headerAt - 1}) {
      if (at >= 0 && at < head.rows.size() && header.symbols().contains("")) {
        header = header.withTickers(head.rows.get(at));
        headerAt = header.symbols().contains("") ? headerAt : Math.max(headerAt, at);
      }
    }
    boolean indexName =
        headerAt + 1 < head.rows.size()
            && Cells.width(head.rows.get(headerAt + 1)) == 1
            && Role.DATE.rank(head.rows.get(headerAt + 1).get(0)) != Role.UNRELATED;
    headerAt += indexName ? 1 : 0;
  }

  private Map<Role, Integer> roles(String symbol) {
    Map<Role, Integer> roles = header.roles(symbol);
    if (headerAt < 0 && !stated.containsKey(Role.CLOSE)) {
      roles = Positions.of(head, data, width);
    }
    Integer name = roles.get(Role.SYMBOL);
    if (name != null && isNumberedName(name)) {
      roles.remove(Role.SYMBOL);
    }
    Integer series = roles.get(Role.SERIES);
    if (series != null && !holdsSeries(series)) {
      roles.remove(Role.SERIES);
    }
    if (roles.containsKey(Role.ADJ_CLOSE) && !"none".equalsIgnoreCase(stated.get(Role.ADJ_CLOSE))) {
      roles.remove(Role.ADJ_FACTOR);
    }
    for (Map.Entry<Role, String> choice : stated.entrySet()) {
      roles.remove(choice.getKey());
      if (!choice.getValue().equalsIgnoreCase("none")) {
        Integer column = column("columns/" + choice.getKey().key(), choice.getValue(), symbol);
        roles
            .entrySet()
            .removeIf(
                other -> other.getValue().equals(column) && !stated.containsKey(other.getKey()));
        roles.put(choice.getKey(), column);
      }
    }
    chooseDate(roles);
    chooseClose(roles, symbol);
    for (Role role : Role.values()) {
      boolean lost = !roles.containsKey(role) && role.isNumber() && !stated.containsKey(role);
      if (lost && header.names().stream().anyMatch(role::mayHaveLost)) {
        throw missing(role);
      }
    }
    return roles;
  }

  /** A "name" that is a number identifies something else, such as the quote currency. */
  private boolean isNumberedName(int column) {
    return Cells.at(header.names(), column).equalsIgnoreCase("name")
        && FirstRows.holdsNumbers(data, column);
  }

  /** Elsewhere than in India, a "series" is something else. */
  private boolean holdsSeries(int column) {
    return data.stream().anyMatch(row -> TableLayout.SHARE_SERIES.contains(Cells.at(row, column)))
        && data.stream().allMatch(row -> Cells.at(row, column).length() <= 2);
  }

  private void chooseDate(Map<Role, Integer> roles) {
    Integer time = roles.get(Role.TIME);
    boolean dated =
        time != null
            && head.holdsDates(data, time)
            && data.stream().anyMatch(row -> Cells.at(row, time).matches("(?!\\d{9}$).{8,}"));
    if (time != null && (dated || !roles.containsKey(Role.DATE))) {
      roles.remove(Role.TIME);
      // Of two full dates the finer is taken; on daily bars the first is the market's own.
      long dates = distinct(roles.getOrDefault(Role.DATE, -1));
      if (!stated.containsKey(Role.DATE) && (dates < 2 || distinct(time) > dates)) {
        roles.put(Role.DATE, time);
      }
    }
    if (roles.containsKey(Role.DATE)) {
      return;
    }
    // An index that pandas left unnamed, or put under the name of the header's level, "Price".
    // Prices can pass for day numbers, so a first column that has a role is the last resort.
    int date =
        IntStream.concat(
                IntStream.range(0, width)
                    .filter(
                        i ->
                            !roles.containsValue(i)
                                && (i == 0 || !FirstRows.holdsNumbers(data, i))),
                IntStream.of(0))
            .filter(i -> head.holdsDates(data, i))
            .findFirst()
            .orElseThrow(() -> missing(Role.DATE));
    roles.values().removeIf(column -> column == date);
    roles.put(Role.DATE, date);
  }

  private long distinct(int column) {
    return data.stream().map(row -> Cells.at(row, column)).distinct().count();
  }

  private void chooseClose(Map<Role, Integer> roles, String symbol) {
    Integer adjusted = roles.get(Role.ADJ_CLOSE);
    if (!roles.containsKey(Role.CLOSE) && adjusted != null) {
      roles.put(Role.CLOSE, adjusted);
      if (roles.keySet().removeIf(r -> WICKS_AND_OPEN.contains(r) && !stated.containsKey(r))) {
        remarks.add("open, high and low are left out: without a raw close they cannot be adjusted");
      }
    }
    if (!roles.containsKey(Role.CLOSE)) {
      int[] numbers =
          IntStream.range(0, width)
              .filter(i -> !roles.containsValue(i) && FirstRows.holdsNumbers(data, i))
              .toArray();
      if (numbers.length != 1 || roles.keySet().stream().anyMatch(Role::isNumber)) {
        throw missing(Role.CLOSE);
      }
      roles.put(Role.CLOSE, numbers[0]);
    }
    List<Integer> closes = header.best(Role.CLOSE, symbol);
    if (closes.size() > 1 && !stated.containsKey(Role.CLOSE)) {
      String second = Integer.toString(closes.get(1) + 1);
      throw fault(
          "columns %s and %s are both named as the close. To choose one, %s."
              .formatted(closes.get(0) + 1, second, Remedy.column("close", second)));
    }
  }

  private boolean holdsCandles(TableLayout.Group group) {
    return FirstRows.holdsCandles(
        data,
        group.column(Role.OPEN),
        group.column(Role.HIGH),
        group.column(Role.LOW),
        group.column(Role.CLOSE));
  }

  private int[] columns(String key, List<String> names, String symbol) {
    return names.stream().mapToInt(name -> column(key, name, symbol)).toArray();
  }

  private int column(String key, String name, String symbol) {
    int column = header.find(name, symbol, Math.max(width, commonWidth));
    if (column < 0) {
      throw fault(
          "there is no column %s, which %s names. %s%s"
              .formatted(Cells.shown(name), key, found(), damaged() ? " " + Remedy.ENCODING : ""));
    }
    return column;
  }

  private InputException missing(Role role) {
    String advice = "To name it by header or position, " + Remedy.column(role.key(), "NAME") + ".";
    if (head.rows.get(0).get(0).matches("(?s)(PK\u0003|\uFFFD\uFFFD\u0011|\u001F\uFFFD).*")) {
      return fault(
          "this is a workbook or an archive, not text. Give it its ending (.xlsx, .zip or .gz), or save it as CSV.");
    } else if (damaged()) {
      advice = "The text has bytes that are not in its encoding. " + Remedy.ENCODING;
    } else if (head.rows.stream().allMatch(row -> Cells.width(row) < 2)) {
      advice = "Cells must be separated by commas, semicolons, tabs or bars.";
    }
    return fault("found no %s column. %s %s".formatted(role.key(), found(), advice));
  }

  private boolean damaged() {
    return head.rows.stream().flatMap(List::stream).anyMatch(Cells::isUndecoded);
  }

  private String found() {
    List<String> row = headerAt < 0 ? head.rows.get(0) : header.names();
    return (headerAt < 0 ? "The first row is " : "The header is ")
        + row.stream().limit(20).map(Cells::shown).collect(Collectors.joining(", "))
        + ".";
  }

  private InputException fault(String problem) {
    return new InputException(table.file() + ": " + problem);
  }

  private static Role role(String key) {
    List<String> keys = Arrays.stream(Role.values()).map(Role::key).toList();
    return Arrays.stream(Role.values())
        .filter(role -> Role.squeeze(role.key()).equals(Role.squeeze(key)))
        .findFirst()
        .orElseThrow(
            () -> new ConfigException("columns", Cells.shown(key) + " is not one of " + keys));
  }
}
