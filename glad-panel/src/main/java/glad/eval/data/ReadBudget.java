package glad.eval.data;

import glad.api.execute.Heap;

/**
 * What reading may use.
 *
 * @param heap in bytes
 * @param bytesPerBar the least that a bar will take in the job that it is read for
 */
public record ReadBudget(int threads, long heap, int bytesPerBar) {
  /** A time and five numbers, and a little for the collector. */
  private static final int BAR_ALONE = 60;

  /** With its measures and its place in the panel. */
  private static final int BAR_IN_STUDY = 120;

  public static ReadBudget forStudy(int threads) {
    return new ReadBudget(threads, Heap.WHOLE.bytes(), BAR_IN_STUDY);
  }

  public static ReadBudget forBars() {
    return forBars(Runtime.getRuntime().availableProcessors());
  }

  public static ReadBudget forBars(int threads) {
    return new ReadBudget(threads, Heap.WHOLE.bytes(), BAR_ALONE);
  }
}
