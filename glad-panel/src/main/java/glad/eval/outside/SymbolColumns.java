package glad.eval.outside;

import glad.api.InputException;
import glad.api.read.DatedTable;
import glad.api.series.Symbols;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the study's symbols in a table whose headers do not point to them: down a column of any
 * name, or across the header. Joined by time alone, such a table would give each symbol the others'
 * values.
 */
final class SymbolColumns {
  private static final Pattern WHOLE = Pattern.compile("\\d+(\\.0)?");
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)|[-+]?[\\d.,]+(e[-+]?\\d+)?%?|-?inf(inity)?|nan?|<na>|null|none|true|false");

  private SymbolColumns() {}

  /**
   * The table, with each row under its symbol.
   *
   * @param name what to call the values of a table with a column for each symbol
   * @param named whether an arm asks for a column by its name
   */
  static DatedTable keyed(DatedTable table, Symbols symbols, String name, Predicate<String> named) {
    Map<String, Boolean> known = new HashMap<>();
    Predicate<String> isSymbol =
        cell -> known.computeIfAbsent(cell, any -> symbols.find(cell).isPresent());
    boolean headed = !table.symbolSource().isEmpty();
    if (table.anyRow(row -> headed ? isSymbol.test(row.symbol()) : !row.symbol().isEmpty())) {
      return table;
    }
    List<String> headers = table.columns();
    int[] own =
        IntStream.range(0, headers.size()).filter(i -> isSymbol.test(headers.get(i))).toArray();
    if (!headed
        && own.length > 1
        && 2 * own.length > Math.min(headers.size(), symbols.size())
        && headers.stream().noneMatch(named)) {
      return new View(
          table,
          List.of(name),
          "each column's header",
          row ->
              IntStream.of(own)
                  .<DatedTable.Row>mapToObj(i -> new Keyed(row, headers.get(i), new int[] {i}))
                  .toList());
    }
    int column = holding(table, symbols, named);
    if (column < 0) {
      return table;
    }
    int[] others = IntStream.range(0, headers.size()).filter(i -> i != column).toArray();
    return new View(
        table,
        IntStream.of(others).mapToObj(headers::get).toList(),
        '"' + headers.get(column) + '"',
        row ->
            row.text(column).isEmpty()
                ? List.of()
                : List.of(new Keyed(row, row.text(column), others)));
  }

  /** The column that holds most symbols, or -1. A count may meet a code by chance. */
  private static int holding(DatedTable table, Symbols symbols, Predicate<String> named) {
    Map<Integer, Set<String>> cells = new HashMap<>();
    IntStream.range(0, table.columns().size())
        .filter(i -> !named.test(table.columns().get(i)))
        .forEach(i -> cells.put(i, new HashSet<>()));
    table.anyRow(
        row -> {
          cells.entrySet().removeIf(each -> !collect(row.text(each.getKey()), each.getValue()));
          return cells.isEmpty();
        });
    int best = -1;
    long most = 0;
    for (Map.Entry<Integer, Set<String>> column : cells.entrySet()) {
      List<String> found =
          column.getValue().stream().filter(cell -> symbols.find(cell).isPresent()).toList();
      long sure =
          found.stream()
              .filter(cell -> !WHOLE.matcher(cell).matches() || cell.length() > 3)
              .count();
      boolean codes = found.stream().allMatch(cell -> WHOLE.matcher(cell).matches());
      if (sure > most && (!codes || 2 * found.size() >= symbols.size())) {
        best = column.getKey();
        most = sure;
      }
    }
    return best;
  }

  static boolean isText(String cell) {
    return !NUMBER.matcher(cell).matches();
  }

  /** Adds a cell, and says whether its column may still be one of symbols. */
  private static boolean collect(String cell, Set<String> seen) {
    boolean measured = cell.length() > 4 && !isText(cell);
    return !seen.add(cell)
        || (seen.size() <= 100_000 && (!measured || WHOLE.matcher(cell).matches()));
  }

  /** Says which columns gave the time and the symbol. */
  static String describe(DatedTable table, Symbols symbols) {
    if (table.timeSource().isEmpty()) {
      return "";
    }
    String time = "Time from " + table.timeSource();
    if (!table.symbolSource().isEmpty()) {
      return time + ", symbol from " + table.symbolSource() + ".";
    }
    List<String> headers = table.columns();
    List<String> texts = new ArrayList<>();
    boolean[] ownFile = {false};
    table.anyRow(
        row -> {
          ownFile[0] = !row.symbol().isEmpty();
          IntStream.range(0, headers.size())
              .filter(i -> isText(row.text(i)))
              .limit(5)
              .forEach(i -> texts.add('"' + headers.get(i) + '"'));
          return true;
        });
    if (ownFile[0]) {
      return time + ", symbol from each file's name.";
    }
    return time
        + (symbols.size() == 1 && texts.isEmpty() ? "" : "; every symbol gets the same rows")
        + (texts.isEmpty() ? "." : ", whatever stands in " + String.join(" or ", texts) + ".");
  }

  /** A table whose rows are each made into any number of others. */
  private record View(
      DatedTable table,
      List<String> columns,
      String symbolSource,
      Function<DatedTable.Row, List<DatedTable.Row>> rows)
      implements DatedTable {
    @Override
    public void scan(Consumer<DatedTable.Row> visitor) {
      table.scan(row -> rows.apply(row).forEach(visitor));
    }

    @Override
    public String timeSource() {
      return table.timeSource();
    }

    @Override
    public List<String> notes() {
      return table.notes();
    }
  }

  /** Some columns of a row, under another symbol. */
  private record Keyed(DatedTable.Row row, String symbol, int[] places) implements DatedTable.Row {
    @Override
    public LocalDateTime time() {
      return row.time();
    }

    @Override
    public @Nullable ZoneOffset offset() {
      return row.offset();
    }

    @Override
    public @Nullable LocalDate periodEnd() {
      return row.periodEnd();
    }

    @Override
    public @Nullable LocalDateTime about() {
      return row.about();
    }

    @Override
    public String text(int column) {
      return row.text(places[column]);
    }

    @Override
    public double number(int column) {
      return row.number(places[column]);
    }

    @Override
    public InputException fault(String problem) {
      return row.fault(problem);
    }
  }
}
