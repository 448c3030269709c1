package glad.eval.fit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The end of one cell's tuning.
 *
 * @param winner null if the cell failed
 * @param failure why it failed, or empty text
 */
public record Tuned(List<Trial> trials, @Nullable Winner winner, String failure, long cpuNanos) {

  /**
   * The best trial, refitted.
   *
   * @param validation its predictions for the validation rows, from before the refit
   * @param uncorrected the same for its {@link Pipeline#baseline}, or else those again
   */
  public record Winner(
      TrialConfig config, Pipeline pipeline, Predictions validation, Predictions uncorrected) {}

  /**
   * One configuration's score on the validation rows.
   *
   * @param loss null if it failed
   * @param status {@code ok}, or {@code failed: } and the reason
   */
  public record Trial(String parameters, @Nullable Double loss, String status) {}
}
