package glad.eval.kind;

import glad.eval.result.Metric;

/**
 * One score.
 *
 * @param value NaN if it is undefined
 * @param note why it is undefined, or empty text
 */
public record Score(String name, double value, String note) {
  public static Score of(Metric metric, double value, String whyUndefined) {
    return of(metric.name(), value, whyUndefined);
  }

  public static Score of(String name, double value, String whyUndefined) {
    return Double.isFinite(value)
        ? new Score(name, value, "")
        : new Score(name, Double.NaN, whyUndefined);
  }

  public boolean isDefined() {
    return !Double.isNaN(value);
  }
}
