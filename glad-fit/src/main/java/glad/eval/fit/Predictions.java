package glad.eval.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/**
 * A pipeline's output.
 *
 * @param values {@code [rows, columns]} flattened
 * @param constants what the fit found once for all its rows, by name
 */
public record Predictions(List<String> columns, double[] values, Map<String, Double> constants) {
  /** The first column wherever a number is predicted. */
  public static final String PREDICTED = "predicted";

  public static final Predictions NONE = ofNumbers(new double[0]);

  public Predictions(List<String> columns, double[] values) {
    this(columns, values, Map.of());
  }

  public static Predictions ofNumbers(double[] predicted) {
    return new Predictions(List.of(PREDICTED), predicted);
  }

  public static Predictions blank(int rows, List<String> columns) {
    return new Predictions(columns, new double[Math.multiplyExact(rows, columns.size())]);
  }

  /** Room for so many rows like these. */
  public Predictions blank(int rows) {
    return blank(rows, columns).with(constants);
  }

  /** The same rows, with these constants. */
  public Predictions with(Map<String, Double> others) {
    return new Predictions(columns, values, others);
  }

  /** A copy in which each constant has become a column, for rows that come from several fits. */
  public Predictions spelledOut() {
    List<String> all =
        Stream.concat(columns.stream(), constants.keySet().stream()).distinct().toList();
    List<IntToDoubleFunction> sources = all.stream().map(this::named).toList();
    Predictions copy = blank(size(), all);
    Arrays.setAll(copy.values, at -> sources.get(at % all.size()).applyAsDouble(at / all.size()));
    return copy;
  }

  /** Each row's value in the column of this name, or else the constant. */
  public IntToDoubleFunction named(String name) {
    int column = columns.indexOf(name);
    if (column >= 0) {
      return i -> get(i, column);
    }
    double constant = Objects.requireNonNull(constants.get(name), name);
    return i -> constant;
  }

  public void set(int i, String column, double value) {
    values[i * width() + Objects.checkIndex(columns.indexOf(column), width())] = value;
  }

  public void setRows(int first, Predictions rows) {
    System.arraycopy(rows.values, 0, values, first * width(), rows.values.length);
  }

  public void setRows(int[] positions, Predictions rows) {
    int width = width();
    for (int i = 0; i < positions.length; i++) {
      System.arraycopy(rows.values, i * width, values, positions[i] * width, width);
    }
  }

  public int width() {
    return columns.size();
  }

  public int size() {
    return values.length / width();
  }

  public double get(int i, int column) {
    return values[i * width() + column];
  }

  public double[] row(int i) {
    return Arrays.copyOfRange(values, i * width(), (i + 1) * width());
  }
}
