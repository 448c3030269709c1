package glad.api.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Deals rows in random order, each of them once before any is dealt again. */
public final class BatchOrder {
  private final int[] rows;
  private final RandomGenerator random;
  private int dealt;

  public BatchOrder(int[] rows, RandomGenerator random) {
    this.rows = rows.clone();
    this.random = random;
  }

  /**
   * One pass over rows 0 to {@code rowCount - 1}, in the fewest batches of at most {@code
   * batchSize}. Their sizes differ by one at most, so none is left nearly empty.
   */
  public static List<int[]> epoch(int rowCount, int batchSize, RandomGenerator random) {
    BatchOrder order = new BatchOrder(IntStream.range(0, rowCount).toArray(), random);
    int count = (rowCount + batchSize - 1) / batchSize;
    List<int[]> batches = new ArrayList<>();
    for (int batch = 0; batch < count; batch++) {
      batches.add(order.next(rowCount / count + (batch < rowCount % count ? 1 : 0)));
    }
    return batches;
  }

  /**
   * At most {@code most} of rows 0 to {@code rowCount - 1}, rising, one from each of as many equal
   * stretches. Its place in the stretch varies, so that no symbol of a panel is passed over.
   */
  public static int[] spread(int rowCount, int most) {
    int count = Math.min(rowCount, most);
    SplittableRandom places = new SplittableRandom(rowCount);
    int[] rows = new int[count];
    for (int i = 0; i < count; i++) {
      int from = (int) ((long) i * rowCount / count);
      int to = (int) ((i + 1L) * rowCount / count);
      rows[i] = from + places.nextInt(to - from);
    }
    return rows;
  }

  /** The next {@code count} rows, running on into the next pass; or all rows, if they are fewer. */
  public int[] next(int count) {
    int[] batch = new int[Math.min(count, rows.length)];
    Arrays.setAll(batch, i -> deal());
    return batch;
  }

  private int deal() {
    int pick = dealt + random.nextInt(rows.length - dealt);
    int row = rows[pick];
    rows[pick] = rows[dealt];
    rows[dealt] = row;
    dealt = (dealt + 1) % rows.length;
    return row;
  }
}
