package glad.eval.cell;

import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Fold;
import java.util.Arrays;

/**
 * A fold's test period in batches. Rows lie date by date, so neighbours share no bars. A batch
 * instead takes a few months of a few symbols, whose overlapping windows find their bars in the
 * cache however large the panel is.
 *
 * @param order positions in the test period
 */
public record TestBatches(int[] order) {
  /** Rows per symbol before the next symbol's turn. The peers of so many dates are then in use. */
  private static final int RUN = 64;

  public static TestBatches of(Fold fold) {
    int symbols = fold.panel().symbols().size();
    int slab = Math.max(CheckedEncoder.BATCH, RUN * symbols);
    int[][] runs =
        fold.partition(
            (fold.testSize() / slab + 1) * symbols,
            row -> (row - fold.testStart()) / slab * symbols + fold.panel().symbolOf(row));
    return new TestBatches(Arrays.stream(runs).flatMapToInt(Arrays::stream).toArray());
  }

  public int size() {
    return (order.length + CheckedEncoder.BATCH - 1) / CheckedEncoder.BATCH;
  }

  /** The windows at some {@link #positions}. */
  public static WindowBatch windows(Fold fold, int[] positions) {
    return new WindowBatch(
        fold.panel().windows(Arrays.stream(positions).map(i -> fold.testStart() + i).toArray()));
  }

  public int[] positions(int batch) {
    int from = batch * CheckedEncoder.BATCH;
    return Arrays.copyOfRange(order, from, Math.min(order.length, from + CheckedEncoder.BATCH));
  }
}
