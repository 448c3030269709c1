package glad.eval.panel;

import glad.api.series.Outcomes;
import glad.api.series.TimeScale;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A panel whose rows are decisions in order of time. Folds, purging and blocks of dates need no
 * more than this, whatever a row's window holds.
 */
public interface Timeline extends Panel {
  /** How many rows it has. */
  int size();

  TimeScale scale();

  /** How many steps after a decision its outcome is known. */
  int horizon();

  long decidedAt(int row);

  /** The rising times that a split divides: those that count, with or without a window. */
  long[] calendar();

  /** Other rows to score trials on, if a sample of single rows will not do. */
  default Optional<int[]> ownValidationRows(Supplier<int[]> all, int most) {
    return Optional.empty();
  }

  /** Whether a symbol's history has a long hole, after which its windows start afresh. */
  default boolean hasHoles() {
    return false;
  }

  /** A sentence on the rows that do not count, or empty text. */
  default String leftOut() {
    return "";
  }

  @Override
  default Optional<Timeline> timeline() {
    return Optional.of(this);
  }

  /** The fold with these dates. Training rows whose outcomes reach the test period are purged. */
  default Fold fold(int number, Span span, double validationShare, int mostRows) {
    return new Purge(this).fold(number, span, validationShare, mostRows);
  }

  @Override
  default List<Outcomes.Split> innerFolds(Fold fold) {
    return InnerFolds.of(fold, this);
  }

  @Override
  default int[] unthinnedFitRows(Fold fold) {
    return new Purge(this).unthinnedFitRows(fold);
  }

  @Override
  default long[] dates(int... rows) {
    return IntStream.range(0, rows.length)
        .filter(i -> i == 0 || decidedAt(rows[i]) != decidedAt(rows[i - 1]))
        .mapToLong(i -> decidedAt(rows[i]))
        .toArray();
  }

  /** How many rows were decided before this time. */
  default int rowsBefore(long time) {
    int low = 0;
    int high = size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (decidedAt(middle) < time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  @Override
  default String time(int row) {
    return scale().format(decidedAt(row));
  }

  @Override
  default String date(int row) {
    return time(row);
  }

  @Override
  default boolean refitsEncoders() {
    return false;
  }

  /** The outcomes of these rows, with the times that purge them. */
  default Outcomes dated(Outcomes undated, int[] rows) {
    return undated.dated(
        Arrays.stream(rows).mapToLong(this::decidedAt).toArray(),
        Arrays.stream(rows).mapToLong(this::knownAt).toArray());
  }
}
