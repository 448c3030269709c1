package glad.eval.kind.forecast;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Learner;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.TrialConfig;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Fits a forecaster. It is not refitted: its validation residuals must stay out of sample.
 *
 * @param level the intended coverage of its intervals
 */
record ForecastLearner(double level) implements Learner {
  @Override
  public String name() {
    return "forecast";
  }

  @Override
  public Kind partKind() {
    return Kind.FORECASTER;
  }

  @Override
  public Part part(Catalog catalog, JsonNode config, String path) {
    Forecaster forecaster = catalog.build(Forecaster.class, config, path);
    return new Part(
        forecaster::deterministic,
        forecaster::lookBack,
        panel -> check(forecaster, config, PathLabelling.task(panel.market().orElseThrow())),
        panel -> 0,
        (panel, rows) ->
            forecaster.footprint(
                PathLabelling.task(panel.market().orElseThrow()), panel.trainingSet(rows)));
  }

  private static void check(Forecaster forecaster, JsonNode config, ForecastTask task) {
    if (task.isSeries() && !forecaster.forecastsSeries()) {
      throw new ConfigException(
          "",
          ComponentFailure.name(Kind.FORECASTER, config)
              + " forecasts only prices, so it needs the target \"close\"");
    }
    forecaster.check(task);
  }

  @Override
  public Trial trial(FoldFits fits, TrialConfig config) {
    MarketPanel panel = fits.fold().market();
    ForecastTask task = PathLabelling.task(panel);
    JsonNode part = config.parts().get(0);
    Forecaster forecaster = fits.build(Kind.FORECASTER, Forecaster.class, part);
    FittedForecaster fitted =
        fits.fit(
            Kind.FORECASTER,
            part,
            forecaster.deterministic(),
            FittedForecaster.class,
            (training, random) -> forecaster.fit(task, training, random));
    int[] rows = fits.fold().validationRows();
    List<MarketWindow> windows = Arrays.stream(rows).mapToObj(panel::window).toList();
    RecentMoves moves = RecentMoves.fit(task, windows);
    Predictions validation =
        new ForecastPipeline(part, task, fitted, Interval.none(task, moves))
            .predict(new WindowBatch(windows, fits.calls()));
    PathPredictions paths = new PathPredictions(task, validation);
    return new Trial(
        config,
        validation,
        () ->
            new ForecastPipeline(
                part, task, fitted, Interval.of(panel, rows, paths, moves, level)));
  }

  @Override
  public Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog) {
    JsonNode part = config.parts().get(0);
    JsonNode columns = Json.parse(state.has("columns") ? state.text("columns") : "[]");
    ForecastTask task =
        PathLabelling.task(framing, columns.valueStream().map(JsonNode::asString).toList());
    Forecaster forecaster = catalog.build(Forecaster.class, part, "/arm");
    return new ForecastPipeline(
        part,
        task,
        ComponentFailure.guard(
            Kind.FORECASTER, part, () -> forecaster.restore(task, state.child("forecaster"))),
        Interval.restore(task, state.child("interval")));
  }
}
