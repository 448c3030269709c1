package glad.report.content;

import glad.eval.result.Summary;
import java.util.List;
import java.util.stream.Stream;

/**
 * How to present a score.
 *
 * @param key its name in {@code scores.csv}
 * @param hint its unit or good direction, in a few words
 */
public record Metric(String key, String label, String hint) {
  private static final String LOWER = "lower is better";
  private static final String HIGHER = "higher is better";

  /** In display order, the most telling of each kind of study first. */
  private static final List<Metric> KNOWN =
      List.of(
          new Metric("log_loss", "Log loss", "nats, " + LOWER),
          new Metric("auc", "AUC", HIGHER),
          new Metric("brier", "Brier score", LOWER),
          new Metric("accuracy", "Accuracy", "share right"),
          new Metric("mse_ratio", "MSE ratio", "1 = last value"),
          new Metric("return_mse", "Return MSE", "return²"),
          new Metric("mse", "MSE", "price²"),
          new Metric("mae", "MAE", "price"),
          new Metric("mse_standardised", "MSE, scaled", "standardised"),
          new Metric("mae_standardised", "MAE, scaled", "standardised"),
          new Metric("direction_accuracy", "Direction", "share right"),
          new Metric("coverage", "Coverage", "share in interval"));

  /** The metrics that any of the rows has; unknown ones come last, under their own names. */
  public static List<Metric> in(List<Summary> rows) {
    List<String> keys =
        rows.stream()
            .flatMap(row -> row.scores().stream())
            .map(Summary.Score::metric)
            .distinct()
            .toList();
    return Stream.concat(
            KNOWN.stream().filter(metric -> keys.contains(metric.key())),
            keys.stream()
                .filter(key -> KNOWN.stream().noneMatch(metric -> metric.key().equals(key)))
                .map(key -> new Metric(key, key, "")))
        .toList();
  }
}
