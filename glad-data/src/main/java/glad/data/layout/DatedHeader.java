package glad.data.layout;

import glad.data.text.Cells;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The header of a table that holds no prices, among its titles and units.
 *
 * @param at the place among the first rows of the last that holds no values; -1 if there is none
 * @param names empty if the table has no header
 */
record DatedHeader(int at, List<String> names) {

  /**
   * The first row that names a column of dates, or else the text right above the dates.
   *
   * @param namesTime whether a header says that its column holds dates
   */
  static DatedHeader find(FirstRows head, Predicate<String> namesTime) {
    List<List<String>> rows = head.rows;
    int columns = rows.stream().mapToInt(List::size).max().orElse(0);
    int[] weights = IntStream.range(0, columns).map(column -> weight(head, column)).toArray();
    int dates =
        IntStream.range(0, columns).boxed().max(Comparator.comparing(i -> weights[i])).orElse(0);
    int[] dated =
        IntStream.range(0, rows.size())
            .filter(at -> head.isDateOrYear(Cells.at(rows.get(at), dates)))
            .toArray();
    // A title may hold a date too, but it stands alone.
    int first =
        IntStream.range(0, dated.length)
            .filter(i -> Cells.width(rows.get(dated[i])) > 1)
            .filter(i -> i + 1 == dated.length || dated[i + 1] == dated[i] + 1)
            .map(i -> dated[i])
            .findFirst()
            .orElse(dated.length > 0 ? dated[0] : rows.size());
    if (first >= 2 && first < rows.size() && isIndexNames(rows, first - 1, namesTime)) {
      return new DatedHeader(first - 1, stacked(rows, first - 1));
    }
    List<Integer> texts =
        IntStream.range(0, rows.size())
            .filter(at -> Cells.width(rows.get(at)) > 1)
            .filter(at -> rows.get(at).stream().noneMatch(cell -> isWrittenDate(head, cell)))
            .filter(at -> !head.isDateOrYear(Cells.at(rows.get(at), dates)))
            .boxed()
            .toList();
    int last = dated.length == 0 ? rows.size() : dated[dated.length - 1];
    Predicate<List<String>> naming =
        row ->
            IntStream.range(0, row.size())
                .anyMatch(i -> (weights[i] > 0 || dated.length == 0) && namesTime.test(row.get(i)));
    int width = first < rows.size() ? Cells.width(rows.get(first)) : 0;
    return texts.stream()
        .filter(at -> at < last && naming.test(rows.get(at)))
        .max(Comparator.comparing(at -> Math.min(width, Cells.width(rows.get(at)))))
        .or(
            () ->
                texts.stream()
                    .filter(at -> at < first && Cells.width(rows.get(at)) >= width - 1)
                    .reduce((above, below) -> dated.length == 0 ? above : below))
        .map(at -> new DatedHeader(at, rows.get(at)))
        .orElseGet(() -> new DatedHeader(titles(rows) - 1, List.of()));
  }

  private static int titles(List<List<String>> rows) {
    return (int) rows.stream().takeWhile(row -> Cells.width(row) < 2).count();
  }

  /** How much a column looks like dates. Many numbers could be one, so they count half. */
  private static int weight(FirstRows head, int column) {
    return head.rows.stream()
        .map(row -> Cells.at(row, column))
        .filter(head::isDateOrYear)
        .mapToInt(cell -> FirstRows.isNumber(cell) && !cell.matches("\\d{6}|\\d{8}") ? 1 : 2)
        .sum();
  }

  private static boolean isWrittenDate(FirstRows head, String cell) {
    return !FirstRows.isNumber(cell) && cell.matches("\\P{L}*") && head.isDate(cell);
  }

  /** Under several levels of names, pandas gives those of the index a row of their own. */
  private static boolean isIndexNames(
      List<List<String>> rows, int at, Predicate<String> namesTime) {
    int index = Cells.width(rows.get(at));
    return rows.get(at).stream().anyMatch(namesTime) && isLevel(rows.get(at - 1), index);
  }

  private static boolean isLevel(List<String> row, int index) {
    return Cells.width(row) > index
        && row.subList(1, index).stream().allMatch(String::isEmpty)
        && !row.get(index).isEmpty();
  }

  /** The index's names, then the lowest level that tells the columns apart, or else all levels. */
  private static List<String> stacked(List<List<String>> rows, int at) {
    int index = Cells.width(rows.get(at));
    int width = Cells.width(rows.get(at - 1));
    List<List<String>> levels = new ArrayList<>();
    for (int up = at - 1; up >= 0 && Cells.width(rows.get(up)) == width; up--) {
      levels.add(0, rows.get(up));
    }
    List<String> names = new ArrayList<>(rows.get(at).subList(0, index));
    levels.stream()
        .filter(level -> Set.copyOf(level.subList(index, width)).size() == width - index)
        // yfinance puts the symbol under the names.
        .reduce((upper, lower) -> Role.SYMBOL.rank(lower.get(0)) == Role.UNRELATED ? lower : upper)
        .ifPresent(level -> names.addAll(level.subList(index, width)));
    IntStream.range(names.size(), width)
        .mapToObj(i -> levels.stream().map(level -> level.get(i)).collect(Collectors.joining("_")))
        .toList()
        .forEach(names::add);
    return names;
  }
}
