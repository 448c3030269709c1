package glad.eval.keys;

/** How the tables with a line for each test row, such as {@code predictions.csv}, are written. */
public enum RowFiles {
  /** As {@link #CSV} up to two million lines, and else as {@link #WIDE}. */
  AUTO,
  CSV,
  /** As {@code predictions.csv.gz}. */
  GZIP,
  /**
   * As {@code predictions_wide.csv.gz}, where a prediction is one number; else as {@link #GZIP}.
   */
  WIDE,
  NONE;

  private static final long MOST_PLAIN_LINES = 2_000_000;

  /** The form that a run of so many predictions takes. */
  public RowFiles forLines(long lines) {
    return this != AUTO ? this : lines > MOST_PLAIN_LINES ? WIDE : CSV;
  }
}
