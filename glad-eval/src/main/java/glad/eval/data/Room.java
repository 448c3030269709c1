package glad.eval.data;

/**
 * What reading may use.
 *
 * @param heap in bytes
 * @param bytesPerBar the least that a bar will take in the job that it is read for
 */
public record Room(int threads, long heap, int bytesPerBar) {
  /** A time and five numbers, and a little for the collector. */
  private static final int BAR_ALONE = 60;

  /** With its measures and its place in the panel. */
  private static final int BAR_IN_STUDY = 120;

  public static Room forStudy(int threads) {
    return new Room(threads, Runtime.getRuntime().maxMemory(), BAR_IN_STUDY);
  }

  public static Room forBars() {
    Runtime runtime = Runtime.getRuntime();
    return new Room(runtime.availableProcessors(), runtime.maxMemory(), BAR_ALONE);
  }
}
