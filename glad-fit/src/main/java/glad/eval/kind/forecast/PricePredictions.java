package glad.eval.kind.forecast;

import glad.api.forecast.ForecastTask;
import glad.eval.fit.Predictions;
import java.util.stream.Stream;

/**
 * Predictions whose rows are the close, its interval, its three contributions (NaN if there are
 * none), then each output at the horizon.
 */
public record PricePredictions(Predictions rows) {
  static final int LEADING = 6;

  static Predictions blank(int rows, ForecastTask task) {
    return Predictions.blank(
        rows,
        Stream.concat(
                Stream.of(Predictions.PREDICTED, "low", "high", "base", "global", "local"),
                task.outputs().stream().map(field -> "final " + field.label()))
            .toList());
  }

  public double close(int i) {
    return rows.get(i, 0);
  }

  public double low(int i) {
    return rows.get(i, 1);
  }

  public double high(int i) {
    return rows.get(i, 2);
  }

  public double base(int i) {
    return rows.get(i, 3);
  }

  public double global(int i) {
    return rows.get(i, 4);
  }

  public double local(int i) {
    return rows.get(i, 5);
  }

  public boolean hasContributions() {
    return rows.size() > 0 && !Double.isNaN(base(0));
  }

  public double output(int i, int output) {
    return rows.get(i, LEADING + output);
  }
}
