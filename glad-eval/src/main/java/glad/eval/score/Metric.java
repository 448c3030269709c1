package glad.eval.score;

/**
 * One score.
 *
 * @param value NaN if it is undefined
 * @param note why it is undefined, or empty text
 */
public record Metric(String name, double value, String note) {
  static Metric of(String name, double value, String whyUndefined) {
    return Double.isFinite(value)
        ? new Metric(name, value, "")
        : new Metric(name, Double.NaN, whyUndefined);
  }

  public boolean isDefined() {
    return !Double.isNaN(value);
  }
}
