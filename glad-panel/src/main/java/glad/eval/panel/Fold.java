package glad.eval.panel;

import glad.api.series.Outcomes;
import glad.eval.result.RunResults;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * One training period and the test period after it, as rows of a panel.
 *
 * @param number from 1
 * @param training every row that may be learned from, in order
 * @param available how many there were before the budget thinned them
 * @param tuning positions within {@code training}: those that trials fit on and are scored on
 * @param ownValidation the rows that trials are scored on, if not those held out of {@code
 *     training}
 * @param testStart with {@code testEnd} (exclusive), the test rows
 */
public record Fold(
    Panel panel,
    int number,
    Span span,
    int[] training,
    int available,
    Outcomes.Split tuning,
    Optional<int[]> ownValidation,
    int testStart,
    int testEnd) {

  /** The same rows of a panel that differs only in its labels. */
  public Fold on(Panel other) {
    return new Fold(
        other, number, span, training, available, tuning, ownValidation, testStart, testEnd);
  }

  /** The panel, for work that only dated rows have. */
  public Timeline timeline() {
    return panel.timeline().orElseThrow();
  }

  /** The panel, for work that only prices have. */
  public MarketPanel market() {
    return panel.market().orElseThrow();
  }

  public int[] fitRows() {
    return Arrays.stream(tuning.fit()).map(position -> training[position]).toArray();
  }

  /** The {@link #fitRows} as they were before the budget thinned them. */
  public int[] everyFitRow() {
    return available == training.length ? fitRows() : panel.unthinnedFitRows(this);
  }

  public int[] validationRows() {
    return ownValidation.orElseGet(
        () -> Arrays.stream(tuning.held()).map(position -> training[position]).toArray());
  }

  /** The rows that fitting and tuning embed: {@code training}, then any {@code ownValidation}. */
  public int[] embeddedRows() {
    return IntStream.concat(
            Arrays.stream(training), ownValidation.stream().flatMapToInt(Arrays::stream))
        .toArray();
  }

  /** Where the {@link #validationRows} stand among the {@link #embeddedRows}. */
  public int[] validationPositions() {
    return ownValidation
        .map(rows -> IntStream.range(training.length, training.length + rows.length).toArray())
        .orElse(tuning.held());
  }

  public int[] testRows() {
    return IntStream.range(testStart, testEnd).toArray();
  }

  public int testSize() {
    return testEnd - testStart;
  }

  /** The test positions by group; {@code groupOf} takes a row of the panel. */
  public int[][] partition(int groups, IntUnaryOperator groupOf) {
    int[] group = IntStream.range(testStart, testEnd).map(groupOf).toArray();
    int[] sizes = new int[groups];
    for (int each : group) {
      sizes[each]++;
    }
    int[][] parts = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
    for (int i = group.length - 1; i >= 0; i--) {
      parts[group[i]][--sizes[group[i]]] = i;
    }
    return parts;
  }

  public int[][] bySymbol() {
    return partition(panel.symbols().size(), panel::symbolOf);
  }

  public RunResults.FoldDates dates() {

    int[] fit = fitRows();
    int[] validation = validationRows();

    return new RunResults.FoldDates(
        panel.name(),
        number,
        panel.date(fit[0]),
        panel.date(fit[fit.length - 1]),
        panel.date(validation[0]),
        panel.date(validation[validation.length - 1]),
        panel.date(testStart),
        panel.date(testEnd - 1),
        fit.length,
        validation.length,
        testSize());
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
