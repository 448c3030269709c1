package glad.eval.leaks;

import glad.api.series.Moments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Measures what a signal knows of what follows it, beyond what some controls know: a partial
 * correlation, whose error allows for symbols that move together and for outcomes that overlap.
 */
final class Foresight {
  private static final int FEWEST_BLOCKS = 10;

  /** In standard deviations. One wild value must not take a control's whole weight. */
  private static final double WIDEST = 4;

  /** What is left of a column that the controls explain, as a share of its squares. */
  private static final double NOTHING = 1e-6;

  /**
   * A partial correlation.
   *
   * @param size its absolute value
   * @param errors by how many standard errors it differs from 0; 0 if there are too few dates
   */
  record Measure(double size, double errors) {}

  private final int[] dates;

  /** Orthonormal. */
  private final List<double[]> basis = new ArrayList<>();

  /**
   * Takes the rows.
   *
   * @param dates each row's place among the distinct dates, from 0
   * @param controls columns, with a value for each row
   */
  Foresight(int[] dates, List<double[]> controls) {
    this.dates = dates;
    double[] ones = new double[dates.length];
    Arrays.fill(ones, 1);
    add(ones);
    for (double[] control : controls) {
      Moments own = Moments.of(control);
      double widest = WIDEST * own.deviation();
      add(
          Arrays.stream(control)
              .map(value -> Math.max(-widest, Math.min(widest, value - own.mean())))
              .toArray());
    }
  }

  private void add(double[] column) {
    double[] rest = unexplained(column);
    double length = Math.sqrt(dot(rest, rest));
    if (length > 0) {
      basis.add(Arrays.stream(rest).map(value -> value / length).toArray());
    }
  }

  /** What the controls leave of a centred column; NaN stays, and counts as the mean. */
  double[] unexplained(double[] column) {
    double[] rest = Arrays.stream(column).map(value -> Double.isNaN(value) ? 0 : value).toArray();
    double whole = dot(rest, rest);
    for (double[] direction : basis) {
      double along = dot(rest, direction);
      for (int row = 0; row < rest.length; row++) {
        rest[row] -= along * direction[row];
      }
    }
    boolean nothing = dot(rest, rest) <= NOTHING * whole;
    Arrays.setAll(rest, row -> Double.isNaN(column[row]) ? Double.NaN : nothing ? 0 : rest[row]);
    return rest;
  }

  /**
   * Over the rows that have both of these {@link #unexplained} columns.
   *
   * @param span the dates that one row's future covers
   */
  Measure of(double[] signal, double[] future, int span) {
    int blocks = Arrays.stream(dates).max().orElse(0) / (2 * span) + 1;
    double[] products = new double[blocks];
    int[] rows = new int[blocks];
    double signalSquares = 0;
    double futureSquares = 0;
    for (int row = 0; row < dates.length; row++) {
      double product = signal[row] * future[row];
      if (!Double.isNaN(product)) {
        products[dates[row] / (2 * span)] += product;
        rows[dates[row] / (2 * span)]++;
        signalSquares += signal[row] * signal[row];
        futureSquares += future[row] * future[row];
      }
    }
    double sum = Arrays.stream(products).sum();
    if (sum == 0) {
      return new Measure(0, 0);
    }
    double mean = sum / Arrays.stream(rows).sum();
    Arrays.setAll(products, block -> products[block] - mean * rows[block]);
    long filled = Arrays.stream(rows).filter(count -> count > 0).count();
    // Few blocks may agree by chance, so their spread is widened as Student's t would have it.
    double variance = dot(products, products) * (1 + 12.0 / filled);
    return new Measure(
        Math.abs(sum) / Math.sqrt(signalSquares * futureSquares),
        filled < FEWEST_BLOCKS ? 0 : Math.abs(sum) / Math.sqrt(variance));
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
