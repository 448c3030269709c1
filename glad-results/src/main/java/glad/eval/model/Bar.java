package glad.eval.model;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Map;

/**
 * One completed bar, adjusted as the training prices were.
 *
 * @param time midnight of a daily bar's date; UTC if the training times had a zone
 * @param volume NaN, 0 or less if unknown
 * @param extras the model's extra channels, by column name
 */
public record Bar(
    LocalDateTime time,
    double open,
    double high,
    double low,
    double close,
    double volume,
    Map<String, Double> extras) {

  public Bar {
    extras = Map.copyOf(extras);
  }

  /** A row for a model of series, by column name; NaN where a value is unknown. */
  public static Bar ofSeries(LocalDateTime time, Map<String, Double> values) {
    double none = Double.NaN;
    return new Bar(time, none, none, none, none, none, values);
  }

  public static Bar daily(
      LocalDate date, double open, double high, double low, double close, double volume) {
    return new Bar(date.atStartOfDay(), open, high, low, close, volume, Map.of());
  }
}
