package glad.eval.data;

import glad.api.series.Outcomes;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * One training period and the test period after it, as rows of a panel.
 *
 * @param number from 1
 * @param training every row that may be learned from, in order
 * @param available how many there were before the budget thinned them
 * @param tuning positions within {@code training}: those that trials fit on and are scored on
 * @param testStart with {@code testEnd} (exclusive), the test rows
 */
public record Fold(
    Panel panel,
    int number,
    Span span,
    int[] training,
    int available,
    Outcomes.Split tuning,
    int testStart,
    int testEnd) {

  /** The same rows of a panel that differs only in its labels. */
  public Fold on(Panel other) {
    return new Fold(other, number, span, training, available, tuning, testStart, testEnd);
  }

  public int[] fitRows() {
    return Arrays.stream(tuning.fit()).map(position -> training[position]).toArray();
  }

  public int[] validationRows() {
    return Arrays.stream(tuning.held()).map(position -> training[position]).toArray();
  }

  public int[] testRows() {
    return IntStream.range(testStart, testEnd).toArray();
  }

  public int testSize() {
    return testEnd - testStart;
  }

  /** The training dates, which random streams derive from. */
  public String trainingDates() {
    return panel.time(training[0]) + " to " + panel.time(training[training.length - 1]);
  }

  /**
   * At most {@code most} of the rows, in order, each as likely as any other and the same every
   * time. A fixed stride would keep returning to the same symbols of a panel.
   */
  public static int[] thin(int[] rows, int most) {
    if (rows.length <= most) {
      return rows;
    }
    SplittableRandom random = new SplittableRandom(most);
    int[] kept = new int[most];
    int count = 0;
    for (int i = 0; count < most; i++) {
      if (random.nextInt(rows.length - i) < most - count) {
        kept[count++] = rows[i];
      }
    }
    return kept;
  }
}
