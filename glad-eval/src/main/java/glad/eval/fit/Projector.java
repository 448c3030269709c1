package glad.eval.fit;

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
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A fitted forecaster with its prediction interval. */
public record Projector(
    JsonNode config, ForecastTask task, FittedForecaster fitted, Interval interval)
    implements Pipeline {

  Projector with(Interval calibrated) {
    return new Projector(config, task, fitted, calibrated);
  }

  @Override
  public Answers predict(Batch batch) {
    return predict(batch.windows(), true);
  }

  /** Forecasts any number of windows; splitting each into contributions takes extra passes. */
  public Answers predict(List<Window> windows, boolean explained) {
    Answers answers =
        Answers.blank(windows.size(), Answers.FORECAST_COLUMNS + task.outputs().size());
    for (int first = 0; first < windows.size(); first += Embedder.BATCH) {
      List<MarketWindow> batch =
          windows.subList(first, Math.min(windows.size(), first + Embedder.BATCH)).stream()
              .map(MarketWindow.class::cast)
              .toList();
      answers.setRows(
          first, ComponentFailure.guard(Kind.FORECASTER, config, () -> checked(batch, explained)));
    }
    return answers;
  }

  private Answers checked(List<MarketWindow> windows, boolean explained) {
    List<Forecast> forecasts = fitted.forecast(windows);
    List<Contributions> parts = explained ? fitted.explain(windows) : List.of();
    ComponentFailure.require(
        forecasts.size() == windows.size() && (parts.isEmpty() || parts.size() == windows.size()),
        "did not return one forecast per window");
    int outputs = task.outputs().size();
    Answers answers = Answers.blank(windows.size(), Answers.FORECAST_COLUMNS + outputs);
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
      int start = i * answers.width();
      System.arraycopy(row, 0, answers.values(), start, row.length);
      System.arraycopy(path, path.length - outputs, answers.values(), start + row.length, outputs);
    }
    return answers;
  }

  /** The distinct reasons why these windows are unlike the training data. */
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
