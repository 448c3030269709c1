package glad.eval;

/** Hears how a long job is going. Calls may come from any thread, but never two at once. */
public interface Progress {
  Progress SILENT = new Progress() {};

  /** A sentence worth showing, such as a repair to the data. */
  default void note(String sentence) {}

  /**
   * Some of the work is done.
   *
   * @param share the estimated share of the time that has been spent, from 0 to 1
   */
  default void advance(int done, int total, double share) {}
}
