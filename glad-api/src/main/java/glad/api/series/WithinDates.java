package glad.api.series;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Numeric outcomes relative to those of the same date. What all symbols share on a date is a few
 * thousand observations however many rows there are, and a learner soon memorises it; what sets a
 * symbol apart is worth learning from.
 *
 * <p>A row that is undated, or whose date has fewer than {@link #FEWEST_ROWS} rows, is compared
 * with all rows. Of several numbers in a row, the first counts.
 *
 * <p>Experimental: it may change in a later release.
 */
public final class WithinDates {
  /** The classes that learners of labels make of numbers: quintiles. */
  public static final int CLASSES = 5;

  /** The fewest rows that make a date its own yardstick. */
  public static final int FEWEST_ROWS = 10;

  private WithinDates() {}

  /**
   * The same rows and times as {@link #CLASSES} classes, class 0 holding the lowest numbers. Equal
   * numbers share the class of their middle rank. Outcomes that are classes come back unchanged.
   */
  public static Outcomes classes(Outcomes outcomes) {
    if (outcomes.classCount() > 0) {
      return outcomes;
    }
    double[] values = numbers(outcomes);
    int[] labels = new int[values.length];
    compare(
        outcomes,
        values,
        yardstick -> {
          Arrays.sort(yardstick);
          return row -> {
            long twice =
                (long) countBelow(yardstick, values[row])
                    + countBelow(yardstick, Math.nextUp(values[row]));
            labels[row] = (int) (twice * CLASSES / (2L * yardstick.length));
          };
        });
    Outcomes classes = Outcomes.ofClasses(labels, CLASSES);
    return outcomes.isDated()
        ? classes.dated(
            IntStream.range(0, labels.length).mapToLong(outcomes::decidedAt).toArray(),
            IntStream.range(0, labels.length).mapToLong(outcomes::knownAt).toArray())
        : classes;
  }

  /** The same windows, with their outcomes as {@link #classes(Outcomes)}. */
  public static TrainingSet classes(TrainingSet training) {
    return new TrainingSet(
        training.shape(), training.windows(), classes(training.outcomes()), training.cores());
  }

  /** Each row's number minus its date's mean. */
  public static double[] centred(Outcomes outcomes) {
    return centred(outcomes, numbers(outcomes));
  }

  /** The same of other numbers for these rows. NaN is unknown, and stays so. */
  public static double[] centred(Outcomes outcomes, double[] values) {
    double[] centred = new double[values.length];
    compare(
        outcomes,
        values,
        yardstick -> {
          double[] known = Arrays.stream(yardstick).filter(x -> !Double.isNaN(x)).toArray();
          double mean = known.length == 0 ? 0 : Moments.of(known).mean();
          return row -> centred[row] = values[row] - mean;
        });
    return centred;
  }

  /** Hands each row to the judge of its yardstick, which gets a copy of the yardstick's numbers. */
  private static void compare(
      Outcomes outcomes, double[] values, Function<double[], IntConsumer> judges) {
    IntConsumer overall = null;
    for (int from = 0, to; from < values.length; from = to) {
      to = outcomes.isDated() ? from + 1 : values.length;
      while (to < values.length && outcomes.decidedAt(to) == outcomes.decidedAt(from)) {
        to++;
      }
      if (to - from >= FEWEST_ROWS) {
        IntStream.range(from, to).forEach(judges.apply(Arrays.copyOfRange(values, from, to)));
      } else {
        overall = overall == null ? judges.apply(values.clone()) : overall;
        IntStream.range(from, to).forEach(overall);
      }
    }
  }

  private static double[] numbers(Outcomes outcomes) {
    return IntStream.range(0, outcomes.size())
        .mapToDouble(row -> outcomes.values(row)[0])
        .toArray();
  }

  private static int countBelow(double[] sorted, double value) {
    int low = 0;
    int high = sorted.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
