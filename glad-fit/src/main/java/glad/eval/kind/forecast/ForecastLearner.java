package glad.eval.kind.forecast;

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
import glad.eval.fit.TrialConfig;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.runtime.Catalog;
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
        panel -> forecaster.check(PriceLabelling.task(panel.market().orElseThrow().framing())),
        panel -> 0,
        (panel, rows) ->
            forecaster.footprint(
                PriceLabelling.task(panel.market().orElseThrow().framing()),
                panel.trainingSet(rows)));
  }

  @Override
  public Trial trial(FoldFits fits, TrialConfig config) {
    MarketPanel panel = fits.fold().market();
    ForecastTask task = PriceLabelling.task(panel.framing());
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
    PricePredictions validation =
        new PricePredictions(
            new ForecastPipeline(part, task, fitted, Interval.NONE)
                .predict(new WindowBatch(windows, fits.calls())));
    double[] errors = new double[rows.length];
    Arrays.setAll(errors, i -> panel.actualClose(rows[i]) - validation.close(i));
    return new Trial(
        config,
        validation.rows(),
        () -> new ForecastPipeline(part, task, fitted, Interval.of(windows, errors, level)));
  }

  @Override
  public Pipeline restore(TrialConfig config, Framing framing, State state, Catalog catalog) {
    JsonNode part = config.parts().get(0);
    ForecastTask task = PriceLabelling.task(framing);
    Forecaster forecaster = catalog.build(Forecaster.class, part, "/arm");
    return new ForecastPipeline(
        part,
        task,
        ComponentFailure.guard(
            Kind.FORECASTER, part, () -> forecaster.restore(task, state.child("forecaster"))),
        Interval.restore(state.child("interval")));
  }
}
