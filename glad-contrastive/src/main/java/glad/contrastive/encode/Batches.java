package glad.contrastive.encode;

import glad.api.series.Outcomes;
import glad.api.series.WithinDates;
import glad.api.train.BatchOrder;
import glad.api.train.Loss;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows of each training step, in groups whose losses can be taken apart. */
interface Batches {
  List<int[]> next();

  /**
   * Deals about {@code size} rows at a time, as the loss needs them.
   *
   * @param part about how many rows of a separable loss make a group
   */
  static Batches of(Outcomes outcomes, Loss loss, int size, int part, RandomGenerator random) {
    return loss.rowsOfOneDate() > 0
        ? byDate(outcomes, size, Math.min(size, loss.rowsOfOneDate()), random)
        : mixed(outcomes, loss, size, part, random);
  }

  /** With labels each class gets an equal share, of at least two rows; quintiles are even. */
  private static Batches mixed(
      Outcomes outcomes, Loss loss, int size, int part, RandomGenerator random) {
    int[] all = IntStream.range(0, outcomes.size()).toArray();
    Stream<int[]> classes =
        loss.usesLabels() && outcomes.classCount() > 0
            ? IntStream.range(0, outcomes.classCount())
                .mapToObj(
                    label ->
                        Arrays.stream(all).filter(row -> outcomes.label(row) == label).toArray())
            : Stream.of(all);
    List<BatchOrder> orders =
        classes.filter(rows -> rows.length > 0).map(rows -> new BatchOrder(rows, random)).toList();
    int share = Math.max(2, size / orders.size());
    return () -> {
      int[] rows = orders.stream().flatMapToInt(each -> Arrays.stream(each.next(share))).toArray();
      int parts = loss.separable() ? Math.max(1, rows.length / part) : 1;
      // Every n-th row, so that batch normalisation never meets one class alone.
      return IntStream.range(0, parts)
          .mapToObj(
              first ->
                  IntStream.iterate(first, i -> i < rows.length, i -> i + parts)
                      .map(i -> rows[i])
                      .toArray())
          .toList();
    };
  }

  /** A date is drawn as often as it has rows. Dates with few rows count as one. */
  private static Batches byDate(Outcomes outcomes, int size, int group, RandomGenerator random) {
    List<int[]> dates = new ArrayList<>();
    IntStream.Builder thin = IntStream.builder();
    for (int from = 0, to; from < outcomes.size(); from = to) {
      to = from + 1;
      while (outcomes.isDated()
          && to < outcomes.size()
          && outcomes.decidedAt(to) == outcomes.decidedAt(from)) {
        to++;
      }
      if (to - from < WithinDates.FEWEST_ROWS) {
        IntStream.range(from, to).forEach(thin);
      } else {
        dates.add(IntStream.range(from, to).toArray());
      }
    }
    dates.add(thin.build().toArray());
    int[] dateOfRow = new int[outcomes.size()];
    for (int date = 0; date < dates.size(); date++) {
      for (int row : dates.get(date)) {
        dateOfRow[row] = date;
      }
    }
    return () ->
        Stream.generate(() -> dates.get(dateOfRow[random.nextInt(dateOfRow.length)]))
            .limit(size / group)
            .map(rows -> draw(rows, group, random))
            .toList();
  }

  /** Up to {@code count} different rows; it shuffles them to the front. */
  private static int[] draw(int[] rows, int count, RandomGenerator random) {
    int[] drawn = new int[Math.min(count, rows.length)];
    for (int i = 0; i < drawn.length; i++) {
      int pick = random.nextInt(i, rows.length);
      drawn[i] = rows[pick];
      rows[pick] = rows[i];
      rows[i] = drawn[i];
    }
    return drawn;
  }
}
