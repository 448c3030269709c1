package glad.contrastive.encode;

import glad.api.series.Outcomes;
import glad.api.train.BatchOrder;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows of each training step. */
final class Batches {
  private final List<BatchOrder> groups;
  private final int share;

  /**
   * Deals about {@code size} rows at a time.
   *
   * @param balanced whether each class gets an equal share, of at least two rows; the quintiles of
   *     numbers are even as they are
   */
  Batches(Outcomes outcomes, boolean balanced, int size, RandomGenerator random) {
    int[] all = IntStream.range(0, outcomes.size()).toArray();
    Stream<int[]> parts =
        balanced && outcomes.classCount() > 0
            ? IntStream.range(0, outcomes.classCount())
                .mapToObj(
                    label ->
                        Arrays.stream(all).filter(row -> outcomes.label(row) == label).toArray())
            : Stream.of(all);
    groups =
        parts.filter(rows -> rows.length > 0).map(rows -> new BatchOrder(rows, random)).toList();
    share = Math.max(2, size / groups.size());
  }

  int[] next() {
    return groups.stream().flatMapToInt(group -> Arrays.stream(group.next(share))).toArray();
  }
}
