package glad.eval.fit;

import glad.eval.panel.Fold;
import glad.eval.panel.Timeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Some predictions, with the rows of a fold's panel that they are for.
 *
 * @param positions which of the predictions count, rising; at least one
 * @param rowAt the panel's row at each position
 */
public record Sample(Fold fold, Predictions predictions, int[] positions, IntUnaryOperator rowAt) {
  /** One prediction for each of these rows. */
  public static Sample of(Fold fold, Predictions predictions, int[] rows) {
    return new Sample(fold, predictions, IntStream.range(0, rows.length).toArray(), i -> rows[i]);
  }

  /** All of the fold's test period. */
  public static Sample ofTest(Fold fold, Predictions predictions) {
    return ofTest(fold, predictions, IntStream.range(0, fold.testSize()).toArray());
  }

  /** Some positions of the fold's test period. */
  public static Sample ofTest(Fold fold, Predictions predictions, int[] positions) {
    return new Sample(fold, predictions, positions, i -> fold.testStart() + i);
  }

  public int row(int position) {
    return rowAt.applyAsInt(position);
  }

  public double outcome(int position) {
    return fold.panel().outcome(row(position));
  }

  /** The mean over the positions where the value is known. */
  public double mean(IntToDoubleFunction value) {
    double sum = 0;
    int count = 0;
    for (int i : positions) {
      double each = value.applyAsDouble(i);
      if (!Double.isNaN(each)) {
        sum += each;
        count++;
      }
    }
    return sum / count;
  }

  /** The same predictions, a date at a time. */
  public List<Sample> byDate() {
    Timeline panel = fold.timeline();
    List<Sample> dates = new ArrayList<>();
    for (int first = 0, end = 1; first < positions.length; first = end++) {
      long time = panel.decidedAt(row(positions[first]));
      // Galloping, since a large panel has thousands of rows a date, and each look misses the
      // cache.
      for (int step = 1; step > 0; ) {
        boolean same =
            step <= positions.length - end
                && panel.decidedAt(row(positions[end + step - 1])) == time;
        end += same ? step : 0;
        step = same ? 2 * step : step / 2;
      }
      dates.add(new Sample(fold, predictions, Arrays.copyOfRange(positions, first, end), rowAt));
    }
    return dates;
  }
}
