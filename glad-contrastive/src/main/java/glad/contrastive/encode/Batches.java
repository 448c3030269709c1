package glad.contrastive.encode;

import glad.api.series.Outcomes;
import glad.api.train.BatchOrder;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows of each training step. */
final class Batches {
  private final List<BatchOrder> groups;
  private final int share;

  /**
   * Deals about {@code size} rows at a time.
   *
   * @param balanced whether each class gets an equal share, of at least two rows
   */
  Batches(Outcomes outcomes, boolean balanced, int size, RandomGenerator random) {
    groups =
        IntStream.range(0, outcomes.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    row -> balanced ? outcomes.label(row) : 0, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(rows -> new BatchOrder(rows.stream().mapToInt(row -> row).toArray(), random))
            .toList();
    share = Math.max(2, size / groups.size());
  }

  int[] next() {
    return groups.stream().flatMapToInt(group -> Arrays.stream(group.next(share))).toArray();
  }
}
