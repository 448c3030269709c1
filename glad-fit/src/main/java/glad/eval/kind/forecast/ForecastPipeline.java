package glad.eval.kind.forecast;

import glad.api.Kind;
import glad.api.forecast.Contributions;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.WindowBatch;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A fitted forecaster with its prediction interval. */
record ForecastPipeline(
    JsonNode config, ForecastTask task, FittedForecaster fitted, Interval interval)
    implements Pipeline {

  @Override
  public Predictions predict(WindowBatch batch) {
    return predict(batch, false);
  }

  @Override
  public Predictions explain(WindowBatch batch) {
    return predict(batch, true);
  }

  private Predictions predict(WindowBatch all, boolean explained) {
    List<Window> windows = all.windows();
    Predictions predictions = PricePredictions.blank(windows.size(), task);
    for (int first = 0; first < windows.size(); first += CheckedEncoder.BATCH) {
      List<MarketWindow> batch =
          windows.subList(first, Math.min(windows.size(), first + CheckedEncoder.BATCH)).stream()
              .map(MarketWindow.class::cast)
              .toList();
      predictions.setRows(
          first, all.calls().guard(Kind.FORECASTER, config, () -> checked(batch, explained)));
    }
    return predictions;
  }

  private Predictions checked(List<MarketWindow> windows, boolean explained) {
    List<Forecast> forecasts = fitted.forecast(windows);
    List<Contributions> parts = explained ? fitted.explain(windows) : List.of();
    ComponentFailure.require(
        forecasts.size() == windows.size() && (parts.isEmpty() || parts.size() == windows.size()),
        "did not return one forecast per window");
    int outputs = task.outputs().size();
    Predictions predictions = PricePredictions.blank(windows.size(), task);
    Contributions none = new Contributions(Double.NaN, Double.NaN, Double.NaN);
    for (int i = 0; i < windows.size(); i++) {
      double[] path = forecasts.get(i).path();
      ComponentFailure.require(
          path.length == task.pathLength() && Arrays.stream(path).allMatch(Double::isFinite),
          "returned a non-finite forecast, or one of the wrong length");
      double close = path[task.finalIndex(Field.CLOSE)];
      double unit = interval.unit(windows.get(i));
      Contributions part = parts.isEmpty() ? none : parts.get(i);
      double[] row = {
        close,
        close + interval.low() * unit,
        close + interval.high() * unit,
        part.base(),
        part.global(),
        part.local()
      };
      int start = i * predictions.width();
      System.arraycopy(row, 0, predictions.values(), start, row.length);
      System.arraycopy(
          path, path.length - outputs, predictions.values(), start + row.length, outputs);
    }
    return predictions;
  }

  @Override
  public List<String> cautions(List<Window> windows) {
    return ComponentFailure.guard(
        Kind.FORECASTER,
        config,
        () ->
            windows.stream()
                .map(window -> fitted.caution((MarketWindow) window))
                .filter(caution -> !caution.isEmpty())
                .distinct()
                .limit(10)
                .toList());
  }

  @Override
  public boolean needsPeers() {
    return ComponentFailure.guard(Kind.FORECASTER, config, fitted::needsPeers);
  }

  @Override
  public State state() {
    return State.builder()
        .put("forecaster", ComponentFailure.guard(Kind.FORECASTER, config, fitted::state))
        .put("interval", interval.state())
        .build();
  }

  @Override
  public Description describe() {
    return ComponentFailure.guard(Kind.FORECASTER, config, fitted::describe);
  }
}
