package glad.data.layout;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.data.text.Cells;
import glad.data.text.Remedy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the header, symbol and time of a table that holds no prices. The rest are its channels. */
public final class DatedLayout {
  private static final List<Role> ROLES = List.of(Role.SYMBOL, Role.DATE, Role.TIME);

  private final FirstRows head;
  private final Header header;
  private final int headerAt;
  private final int width;
  private final List<List<String>> data;

  private DatedLayout(FirstRows head) {
    this.head = head;
    // Titles are narrower than the table, and a header may be numbers, as pandas names columns.
    int[] widths = head.rows.stream().mapToInt(List::size).sorted().toArray();
    headerAt =
        IntStream.range(0, widths.length)
            .filter(at -> Cells.width(head.rows.get(at)) > 1)
            .filter(at -> head.rows.get(at).size() >= widths[widths.length / 2] - 1)
            .findFirst()
            .orElseThrow(() -> fault("found no table with a time and another column"));
    header = Header.plain(head.rows.get(headerAt));
    width = Cells.width(header.names());
    data =
        head.rows.stream()
            .skip(headerAt + 1)
            .filter(row -> row.stream().anyMatch(head::isDate))
            .toList();
  }

  /** The layout, with the roles that the user states in {@code columns}. */
  public static TableLayout find(FirstRows head, Map<String, String> columns) {
    return new DatedLayout(head).find(columns);
  }

  private TableLayout find(Map<String, String> columns) {
    if (headerAt + 1 == head.rows.size()) {
      throw fault("it has no row below its header");
    }
    Map<Role, Integer> roles = new EnumMap<>(Role.class);
    named(Role.SYMBOL).stream()
        .filter(i -> !isNumberedName(i))
        .findFirst()
        .ifPresent(i -> roles.put(Role.SYMBOL, i));
    dateColumn().ifPresent(column -> roles.put(Role.DATE, column));
    // A time of day must not be lost, or a value would be used before it was known.
    named(Role.TIME).stream()
        .filter(column -> !roles.containsValue(column) && holdsTimes(column))
        .findFirst()
        .ifPresent(column -> roles.put(holdsStamps(column) ? Role.DATE : Role.TIME, column));
    columns.forEach((key, name) -> state(key, name, roles));
    Integer date = roles.get(Role.DATE);
    if (date == null) {
      throw fault(
          "found no column of dates in %s. To name it, %s."
              .formatted(shown(), Remedy.column("date", "NAME")));
    }
    if (head.isDate(header.names().get(date))) {
      throw fault("its first row holds values; add a header that names the columns");
    }
    int[] others =
        IntStream.range(0, width).filter(i -> !roles.containsValue(i) && !isIndex(i)).toArray();
    return new TableLayout(
        head.numbers.get(headerAt),
        header.names(),
        width,
        List.of(new TableLayout.Group("", roles, others, new int[0])),
        List.of());
  }

  private Optional<Integer> dateColumn() {
    List<Integer> candidates = new ArrayList<>(named(Role.DATE));
    candidates.addAll(named(Role.TIME));
    IntStream.range(0, width)
        .filter(i -> !FirstRows.holdsNumbers(data, i))
        .forEach(candidates::add);
    // A short number may be a spreadsheet's date, or a feature under a name such as "t".
    return candidates.stream()
        .filter(column -> head.holdsDates(data, column))
        .min(Comparator.comparing(column -> !holdsStamps(column)));
  }

  /** The columns whose header names a role, the best first. */
  private List<Integer> named(Role role) {
    return IntStream.range(0, width)
        .boxed()
        .filter(column -> role.rank(header.reduced().get(column)) != Role.UNRELATED)
        .sorted(Comparator.comparingInt(column -> role.rank(header.reduced().get(column))))
        .toList();
  }

  private boolean isNumberedName(int column) {
    return header.names().get(column).equalsIgnoreCase("name")
        && FirstRows.holdsNumbers(data, column);
  }

  /** A number under "hour" is a feature. */
  private boolean holdsTimes(int column) {
    return !header.names().get(column).equalsIgnoreCase("hour")
        || !FirstRows.holdsNumbers(data, column);
  }

  private boolean holdsStamps(int column) {
    return head.holdsDates(data, column)
        && data.stream().anyMatch(row -> Cells.at(row, column).matches("(?!\\d{9}$).{8,}"));
  }

  /** The row numbers that pandas writes unasked, which a pattern must not take for a feature. */
  private boolean isIndex(int column) {
    return header.names().get(column).matches("|Unnamed: \\d+|__index_level_\\d+__");
  }

  private void state(String key, String name, Map<Role, Integer> roles) {
    Role role =
        ROLES.stream()
            .filter(each -> each.key().equals(key))
            .findFirst()
            .orElseThrow(
                () ->
                    new ConfigException(
                        "columns", Cells.shown(key) + " is not symbol, date or time"));
    roles.remove(role);
    if (!name.equalsIgnoreCase("none")) {
      int column = header.find(name, "", width);
      if (column < 0) {
        throw fault("there is no column %s in %s.".formatted(Cells.shown(name), shown()));
      }
      roles.values().removeIf(other -> other == column);
      boolean whole = role == Role.TIME && holdsStamps(column);
      roles.put(whole ? Role.DATE : role, column);
    }
  }

  private String shown() {
    return header.names().stream().limit(20).map(Cells::shown).toList().toString();
  }

  private InputException fault(String problem) {
    return new InputException(head.table().file() + ": " + problem);
  }
}
