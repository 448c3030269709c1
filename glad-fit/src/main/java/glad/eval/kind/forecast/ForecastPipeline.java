package glad.eval.kind.forecast;

import glad.api.Kind;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.eval.fit.CheckedEncoder;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.WindowBatch;
import glad.runtime.io.Json;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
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
    List<MarketWindow> windows = all.windows().stream().map(MarketWindow.class::cast).toList();
    Predictions predictions = PathPredictions.blank(task, 0, false);
    for (int first = 0; first < windows.size(); first += CheckedEncoder.BATCH) {
      List<MarketWindow> batch =
          windows.subList(first, Math.min(windows.size(), first + CheckedEncoder.BATCH));
      Predictions own = all.calls().guard(Kind.FORECASTER, config, () -> checked(batch, explained));
      predictions = first == 0 ? own.blank(windows.size()) : predictions;
      predictions.setRows(first, own);
    }
    return predictions;
  }

  private Predictions checked(List<MarketWindow> windows, boolean explained) {
    List<Forecast> forecasts = fitted.forecast(windows);
    List<double[]> parts = explained ? parts(windows) : List.of();
    ComponentFailure.require(
        forecasts.size() == windows.size() && (parts.isEmpty() || parts.size() == windows.size()),
        "did not return one forecast per window");
    Predictions predictions = PathPredictions.blank(task, windows.size(), !parts.isEmpty());
    Arrays.fill(predictions.values(), Double.NaN);
    for (int i = 0; i < windows.size(); i++) {
      double[] path = forecasts.get(i).path();
      ComponentFailure.require(
          path.length == task.pathLength() && Arrays.stream(path).allMatch(Double::isFinite),
          "returned a non-finite forecast, or one of the wrong length");
      double[] bounded = interval.around(windows.get(i), path);
      int start = i * predictions.width();
      System.arraycopy(bounded, 0, predictions.values(), start, bounded.length);
      if (!parts.isEmpty()) {
        double[] own = parts.get(i);
        ComponentFailure.require(
            bounded.length + own.length == predictions.width(),
            "returned parts of the wrong length");
        System.arraycopy(own, 0, predictions.values(), start + bounded.length, own.length);
      }
      blankUnknown(windows.get(i), predictions, i);
    }
    return predictions;
  }

  /** Each window's base, global and local parts, end to end. */
  private List<double[]> parts(List<MarketWindow> windows) {
    if (!task.isSeries()) {
      return fitted.explain(windows).stream()
          .map(own -> new double[] {own.base(), own.global(), own.local()})
          .toList();
    }
    return fitted.explainPaths(windows).stream()
        .map(own -> Stream.of(own.base(), own.global(), own.local()))
        .map(paths -> paths.flatMapToDouble(Arrays::stream).toArray())
        .toList();
  }

  /** A series of which a window holds no value gets no forecast. */
  private void blankUnknown(MarketWindow window, Predictions predictions, int i) {
    for (int index = 0; index < task.columns().size(); index++) {
      if (Double.isNaN(task.latest(window, index, 0))) {
        for (int column = index; column < predictions.width(); column += task.width()) {
          predictions.values()[i * predictions.width() + column] = Double.NaN;
        }
      }
    }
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
        .put("columns", Json.tree(task.columns()).toString())
        .build();
  }

  @Override
  public Description describe() {
    return ComponentFailure.guard(Kind.FORECASTER, config, fitted::describe);
  }
}
