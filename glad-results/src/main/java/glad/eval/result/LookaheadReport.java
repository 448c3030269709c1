package glad.eval.result;

import java.util.List;

/**
 * What running a pipeline on shorter histories showed.
 *
 * @param columns each column of its table
 * @param cuts the last date of each shorter history
 * @param notes how the table was read, and the histories on which the pipeline failed
 */
public record LookaheadReport(List<Column> columns, List<String> cuts, List<String> notes) {

  /** What a column turned out to be. */
  public enum Finding {
    /** No value changed. */
    CAUSAL,
    /** A value changed or vanished once later prices were taken away. */
    LOOK_AHEAD,
    /** Two runs on the same prices differ, by enough to hide a leak. */
    NOT_REPEATABLE,
    /** It has no value before any cut. */
    UNCHECKED
  }

  /**
   * One column.
   *
   * @param firstDate of the first value that changed; empty if none did
   * @param barsAhead how far that value reads, at least; 0 unless it looks ahead
   * @param detail the same in words
   */
  public record Column(
      String name, Finding finding, String firstDate, int barsAhead, String detail) {}

  public boolean found(Finding finding) {
    return columns.stream().anyMatch(column -> column.finding() == finding);
  }
}
