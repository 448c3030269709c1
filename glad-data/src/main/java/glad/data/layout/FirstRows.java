package glad.data.layout;

import glad.api.read.Table;
import glad.data.text.Cells;
import glad.data.text.DecimalMark;
import glad.data.time.DateColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first rows of a table, from which its layout is found. */
public final class FirstRows {
  private static final int ROWS = 200;
  private static final int CELLS = 200_000;

  final List<List<String>> rows = new ArrayList<>();
  final List<Long> numbers = new ArrayList<>();
  private final BitSet data = new BitSet();
  private final Table table;
  private final DateColumn dates;
  private int cellCount;

  public FirstRows(Table table, @Nullable String dateFormat) {
    this.table = table;
    dates = new DateColumn(dateFormat, null);
    table.scan(
        (number, cells) -> {
          String[] row = new String[cells.size()];
          Arrays.setAll(row, i -> Cells.at(cells, i));
          data.set(rows.size(), hasDateAndNumber(row));
          rows.add(Arrays.asList(row));
          numbers.add(number);
          cellCount += row.length;
          return rows.size() < ROWS && cellCount < CELLS;
        });
  }

  public Table table() {
    return table;
  }

  /** How much the rows look like a table of bars; the right separator scores highest. */
  public int score() {
    int score = 0;
    for (int at = 0; at < rows.size(); at++) {
      List<String> row = rows.get(at);
      score += isData(at) ? ROWS : Cells.width(row) > 1 ? 2 : 0;
      // A quote is taken for text when a space stands before it.
      score -= row.stream().anyMatch(cell -> cell.startsWith("\"")) ? 1 : 0;
    }
    return score;
  }

  public boolean hasBars() {
    return !data.isEmpty();
  }

  /** Whether any cell holds one of the characters. */
  public boolean holdsAnyOf(String characters) {
    StringBuilder text = new StringBuilder();
    rows.forEach(row -> row.forEach(text::append));
    return characters.chars().anyMatch(each -> text.indexOf(Character.toString(each)) >= 0);
  }

  boolean isDate(String cell) {
    return dates.fits(cell);
  }

  boolean isDateOrYear(String cell) {
    return dates.fits(cell) || dates.fitsAsYear(cell);
  }

  /** Whether the row has a date and a number. */
  boolean isData(int at) {
    return data.get(at);
  }

  private boolean hasDateAndNumber(String[] row) {
    boolean dated = false;
    int values = 0;
    for (int i = 0; i < row.length && !(dated && values > 1); i++) {
      boolean date = !dated && isDate(row[i]);
      values += date || isNumber(row[i]) || isDate(row[i]) ? 1 : 0;
      dated |= date;
    }
    return dated && values > 1;
  }

  /** The rows from {@code first} on that have a date and a number. */
  List<List<String>> dataFrom(int first) {
    return data.stream().filter(at -> at >= first).mapToObj(rows::get).toList();
  }

  /** Whether most of these rows have a date in the column. */
  boolean holdsDates(List<List<String>> data, int column) {
    return 2 * data.stream().filter(row -> isDate(Cells.at(row, column))).count() > data.size();
  }

  static boolean holdsNumbers(List<List<String>> data, int column) {
    return data.stream().anyMatch(row -> isNumber(Cells.at(row, column)));
  }

  /** Whether four columns form a valid candle in nearly all rows. */
  static boolean holdsCandles(List<List<String>> data, int open, int high, int low, int close) {
    int broken = 0;
    int complete = 0;
    for (List<String> row : data) {
      double top = Math.max(number(row, open), number(row, close));
      double bottom = Math.min(number(row, open), number(row, close));
      if (!Double.isNaN(top + number(row, high) + number(row, low))) {
        complete++;
        broken += number(row, high) >= top && number(row, low) <= bottom ? 0 : 1;
      }
    }
    return complete > 0 && 5 * broken <= complete;
  }

  static double number(List<String> row, int column) {
    return DecimalMark.parseEither(Cells.at(row, column));
  }

  static boolean isNumber(String cell) {
    return !Double.isNaN(DecimalMark.parseEither(cell));
  }
}
