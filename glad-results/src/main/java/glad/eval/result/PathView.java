package glad.eval.result;

import java.util.List;

/**
 * A few whole forecasts of one field of one symbol under the first seed, in the data's units.
 * Unknown values are NaN.
 *
 * @param fields how many the study forecasts, of which only the first have a view
 * @param origins test decisions, evenly spaced
 * @param errors each arm's errors in this field, over all symbols, folds and seeds
 * @param intervalLevel the intended coverage of the intervals
 */
public record PathView(
    String symbol,
    String field,
    int fields,
    List<Origin> origins,
    List<Errors> errors,
    double intervalLevel) {

  /**
   * One decision.
   *
   * @param outcomeTimes those of the values that followed
   * @param past the latest values of its window, oldest first
   * @param actual the values that followed
   */
  public record Origin(
      String time, List<String> outcomeTimes, double[] past, double[] actual, List<Track> tracks) {}

  /**
   * One arm's path.
   *
   * @param trend its base and global parts, which the local part adds to; empty if it has none
   */
  public record Track(
      String arm, double[] predicted, double[] low, double[] high, double[] trend) {}

  /** At each step, one arm's standardised mean squared error and its intervals' coverage. */
  public record Errors(String arm, double[] mse, double[] coverage) {}
}
