package glad.eval.result;

import java.util.List;
import java.util.Optional;

/**
 * One arm and head. Scores are averaged over folds, then over seeds.
 *
 * @param scores the defined metrics; none if a cell failed
 * @param trials the configurations that each cell tried
 * @param cpuSeconds all its cells together, shared fits counted in full
 */
public record Summary(
    String arm, String head, String symbol, List<Score> scores, int trials, double cpuSeconds) {

  /** A metric's mean, and its sample standard deviation over seeds (0 with one seed). */
  public record Score(String metric, double mean, double spread) {}

  public Optional<Score> score(String metric) {
    return scores.stream().filter(score -> score.metric().equals(metric)).findFirst();
  }
}
