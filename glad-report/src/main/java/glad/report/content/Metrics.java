package glad.report.content;

import glad.eval.result.Metric;
import glad.eval.result.RunResults;
import glad.eval.result.Summary;
import java.util.List;

/** Which of a study's metrics to show, and how. */
public final class Metrics {
  private Metrics() {}

  /**
   * A metric's heading.
   *
   * @param key its name in {@code scores.csv}
   * @param hint its unit or good direction, in a few words
   */
  public record Heading(String key, String label, String hint, boolean lowerIsBetter) {}

  /** The metrics that any of the rows has, the headline first. */
  public static List<Heading> in(RunResults.Overview overview, List<Summary> rows) {
    return overview.metrics().stream()
        .filter(metric -> rows.stream().anyMatch(row -> row.score(metric.name()).isPresent()))
        .map(
            metric ->
                new Heading(
                    metric.name(),
                    metric.label(),
                    hint(metric),
                    metric.direction() == Metric.Direction.LOWER))
        .toList();
  }

  private static String hint(Metric metric) {
    if (!metric.unit().isEmpty()) {
      return metric.unit();
    }
    return metric.direction() == Metric.Direction.LOWER ? "lower is better" : "higher is better";
  }
}
