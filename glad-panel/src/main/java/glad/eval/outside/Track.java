package glad.eval.outside;

import java.util.Arrays;

/**
 * One symbol's rows of an outside table, oldest first.
 *
 * @param time on the bars' clock; it never falls
 * @param values {@code [rows, width]} flattened; NaN where unknown
 */
record Track(long[] time, double[] values, int width) {
  static final Track EMPTY = new Track(new long[0], new double[0], 0);

  private static final int TRAILING_VALUES = 252;
  private static final int FEWEST_VALUES = 5;

  /** The last row at or before a time, or -1. */
  int lastAt(long when) {
    int low = 0;
    int high = time.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (time[middle] <= when) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }

  /** A column's latest known value in the rows up to {@code last} that are not before a time. */
  double latest(int column, int last, long oldest) {
    for (int row = last; row >= 0 && time[row] >= oldest; row--) {
      if (!Double.isNaN(values[row * width + column])) {
        return values[row * width + column];
      }
    }
    return Double.NaN;
  }

  /** Each value as a z-score among its column's latest known values, itself included. */
  Track standardised() {
    double[] scores = new double[values.length];
    Arrays.fill(scores, Double.NaN);
    double[] block = new double[TRAILING_VALUES];
    // A span is the tail of one block and the head of the next. Nothing is ever subtracted from a
    // sum, so an outlier leaves no trace once it has passed.
    Spread[] tails = new Spread[TRAILING_VALUES + 1];
    for (int column = 0; column < width; column++) {
      Arrays.fill(tails, Spread.NONE);
      Spread head = Spread.NONE;
      for (int at = column; at < values.length; at += width) {
        if (Double.isNaN(values[at])) {
          continue;
        }
        block[head.count()] = values[at];
        head = head.plus(new Spread(1, values[at], 0));
        scores[at] = tails[head.count()].plus(head).score(values[at]);
        if (head.count() == TRAILING_VALUES) {
          for (int i = TRAILING_VALUES - 1; i >= 0; i--) {
            tails[i] = tails[i + 1].plus(new Spread(1, block[i], 0));
          }
          head = Spread.NONE;
        }
      }
    }
    return new Track(time, scores, width);
  }

  private record Spread(int count, double mean, double squares) {
    static final Spread NONE = new Spread(0, 0, 0);

    Spread plus(Spread other) {
      double share = (double) other.count / (count + other.count);
      double step = other.mean - mean;
      return new Spread(
          count + other.count,
          mean + step * share,
          squares + other.squares + count * share * step * step);
    }

    double score(double value) {
      if (count < FEWEST_VALUES) {
        return Double.NaN;
      }
      return squares > 0 ? (value - mean) / Math.sqrt(squares / count) : 0;
    }
  }
}
