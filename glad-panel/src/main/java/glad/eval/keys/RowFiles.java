package glad.eval.keys;

/** How the tables with a line for each test row, such as {@code predictions.csv}, are written. */
public enum RowFiles {
  CSV,
  /** As {@code predictions.csv.gz}. */
  GZIP,
  NONE
}
