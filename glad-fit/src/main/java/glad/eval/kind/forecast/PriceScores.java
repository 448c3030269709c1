package glad.eval.kind.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.eval.fit.Sample;
import glad.eval.kind.Score;
import glad.eval.panel.MarketPanel;
import glad.eval.result.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The metrics of forecasts. */
public record PriceScores(Sample sample, MarketPanel panel, PricePredictions predictions) {
  public static final List<Metric> METRICS =
      List.of(
          new Metric("mse_ratio", "MSE ratio", "1 = last value", Metric.Direction.LOWER, true),
          new Metric("mse", "MSE", "price²", Metric.Direction.LOWER, false),
          new Metric("mae", "MAE", "price", Metric.Direction.LOWER, false),
          new Metric(
              "mse_standardised", "MSE, scaled", "standardised", Metric.Direction.LOWER, true),
          new Metric(
              "mae_standardised", "MAE, scaled", "standardised", Metric.Direction.LOWER, true),
          new Metric("return_mse", "Return MSE", "return²", Metric.Direction.LOWER, false),
          new Metric(
              "direction_accuracy", "Direction", "share right", Metric.Direction.HIGHER, false),
          new Metric("coverage", "Coverage", "share in interval", Metric.Direction.HIGHER, true));

  PriceScores(Sample sample) {
    this(sample, sample.fold().market(), new PricePredictions(sample.predictions()));
  }

  /** The squared error of the return, for forecasts made from windows that closed as given. */
  double loss(IntToDoubleFunction shownClose) {
    return sample.mean(
        i -> square(predictions.close(i) / shownClose.applyAsDouble(i) - actualGrowth(i)));
  }

  /** The loss as a share of that of the last value. */
  double relativeLoss() {
    return returnError().value() / sample.mean(i -> square(actualGrowth(i) - 1));
  }

  private double actualGrowth(int i) {
    return panel.actualClose(sample.row(i)) / panel.lastClose(sample.row(i));
  }

  /** The rows must be of one symbol, since most metrics are in its units. */
  List<Score> all(double[] deviations) {
    ForecastTask task = PathLabelling.task(panel);
    List<Field> outputs = task.outputs();
    IntToDoubleFunction error = i -> predictions.close(i) - panel.actualClose(sample.row(i));
    double mse = sample.mean(i -> square(error.applyAsDouble(i)));
    double mae = sample.mean(i -> Math.abs(error.applyAsDouble(i)));
    double naive =
        sample.mean(i -> square(panel.lastClose(sample.row(i)) - panel.actualClose(sample.row(i))));
    double deviation = deviations[outputs.indexOf(Field.CLOSE)];
    String flat = "the symbol has no varying training values";
    List<Score> metrics =
        new ArrayList<>(
            List.of(
                Score.of("mse", mse, ""),
                Score.of("mae", mae, ""),
                Score.of("mse_standardised", mse / square(deviation), flat),
                Score.of("mae_standardised", mae / deviation, flat),
                Score.of("mse_ratio", mse / naive, "the test prices never move"),
                returnError(),
                directionAccuracy(),
                Score.of("coverage", sample.mean(this::covered), "")));
    for (Field field : outputs.stream().filter(each -> each != Field.CLOSE).toList()) {
      double scale = deviations[outputs.indexOf(field)];
      IntToDoubleFunction scaled =
          i ->
              (predictions.rows().get(i, task.finalIndex(field))
                      - panel.value(sample.row(i), field, panel.framing().horizon()))
                  / scale;
      String suffix = "_standardised_" + field.label();
      metrics.add(
          Score.of("mse" + suffix, sample.mean(i -> square(scaled.applyAsDouble(i))), flat));
      metrics.add(
          Score.of("mae" + suffix, sample.mean(i -> Math.abs(scaled.applyAsDouble(i))), flat));
    }
    return metrics;
  }

  Score returnError() {
    return Score.of("return_mse", loss(i -> panel.lastClose(sample.row(i))), "");
  }

  /** Over the rows where both the forecast and the price moved. */
  Score directionAccuracy() {

    double accuracy =
        sample.mean(
            i -> {
              double last = panel.lastClose(sample.row(i));
              double agreement =
                  (predictions.close(i) - last) * (panel.actualClose(sample.row(i)) - last);
              return agreement == 0 ? Double.NaN : agreement > 0 ? 1 : 0;
            });
    return Score.of("direction_accuracy", accuracy, "it forecasts no move");
  }

  private double covered(int i) {
    double actual = panel.actualClose(sample.row(i));
    return predictions.low(i) <= actual && actual <= predictions.high(i) ? 1 : 0;
  }

  private static double square(double x) {
    return x * x;
  }
}
