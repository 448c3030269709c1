package glad.eval.problem.ranking;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * One date's rows in ten groups of equal weight. Rows with equal predictions share the places that
 * they take between them, so that no portfolio depends on the order of the symbols.
 */
final class Deciles {
  static final int COUNT = 10;

  /** Each row's first place, from 0, and how many rows share its places. */
  private final int[] first;

  private final int[] tied;

  /** The first place of each decile, and then the number of rows. */
  private final int[] bounds = new int[COUNT + 1];

  /** Takes centred ranks, of ten rows or more. */
  Deciles(double[] ranks) {
    int count = ranks.length;
    // A mean rank is a whole number of half places: the first place and the end, added.
    int[] halves = new int[count];
    int[] sizes = new int[2 * count + 1];
    for (int i = 0; i < count; i++) {
      halves[i] = (int) Math.round((ranks[i] + 0.5) * 2 * count);
      sizes[halves[i]]++;
    }
    tied = Arrays.stream(halves).map(half -> sizes[half]).toArray();
    first = Arrays.stream(halves).map(half -> (half - sizes[half]) / 2).toArray();
    for (int place = 0; place < count; place++) {
      bounds[(int) (COUNT * (place + 0.5) / count) + 1] = place + 1;
    }
  }

  private double weight(int row, int decile) {
    int places =
        Math.min(first[row] + tied[row], bounds[decile + 1]) - Math.max(first[row], bounds[decile]);
    return places <= 0 ? 0 : (double) places / (bounds[decile + 1] - bounds[decile]) / tied[row];
  }

  /** Each decile's mean of a value that every row has. */
  double[] means(double[] values) {
    double[] means = new double[COUNT];
    for (int row = 0; row < values.length; row++) {
      int lowest = (int) (COUNT * (first[row] + 0.5) / values.length);
      for (int each = lowest; each < COUNT && bounds[each] < first[row] + tied[row]; each++) {
        means[each] += weight(row, each) * values[row];
      }
    }
    return means;
  }

  /** The weights of one decile by symbol, given each row's. */
  Map<Integer, Double> weights(int decile, int[] symbols) {
    Map<Integer, Double> weights = new HashMap<>();
    for (int row = 0; row < symbols.length; row++) {
      if (weight(row, decile) > 0) {
        weights.put(symbols[row], weight(row, decile));
      }
    }
    return weights;
  }
}
