package glad.eval.problem.forecast;

import glad.eval.fit.Predictions;
import glad.eval.kind.forecast.Deviations;
import glad.eval.kind.forecast.PathLabelling;
import glad.eval.kind.forecast.PathPredictions;
import glad.eval.kind.forecast.PricePredictions;
import glad.eval.kind.forecast.PriceScores;
import glad.eval.kind.forecast.PriceScoring;
import glad.eval.model.Decision;
import glad.eval.panel.Fold;
import glad.eval.panel.Panel;
import glad.eval.problem.Defaults;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.problem.Reporting;
import glad.eval.problem.RowSource;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What the close will be at the horizon.
 *
 * @param costs the share of value paid per unit of position changed
 * @param interval the intended coverage of forecast intervals
 */
public record Forecasting(double costs, double interval, Deviations deviations)
    implements Reporting {
  public static final Problem.Traits TRAITS =
      new Problem.Traits(
          StudyKind.FORECAST,
          "forecasts",
          "squared return error",
          PriceScores.METRICS,
          List.of("heads"),
          new Defaults(
              2,
              9,
              List.of(),
              size -> new Defaults.Sized("[\"ridge\", \"informer\", \"glad\"]", "[]", 0.15)));

  private static final double MSE_RATIO_LIMIT = 0.9;

  public static Problem of(double costs, double interval) {
    PriceScoring scoring = new PriceScoring(interval, new Deviations());
    return new Problem(
        TRAITS,
        scoring.learners(),
        Optional.of(new PathLabelling()),
        scoring,
        new Forecasting(costs, interval, scoring.deviations()));
  }

  @Override
  public Object actual(Panel panel, int row) {
    return panel.market().orElseThrow().actualClose(row);
  }

  /** The first fold's fit precedes every test period. */
  @Override
  public Fold featured(List<Fold> folds) {
    return folds.get(0);
  }

  @Override
  public List<String> units() {
    return List.of(
        "predicted, low and high are adjusted closes at the horizon, in the currency of the prices.");
  }

  @Override
  public Decision decision(Decided at, Predictions predictions, int i) {
    PricePredictions own = new PricePredictions(predictions);
    return new Decision.Price(
        at.symbol(),
        at.time(),
        at.inTraining(),
        at.outside(),
        own.close(i),
        own.low(i),
        own.high(i),
        new PathPredictions(PathLabelling.task(at.framing(), List.of()), predictions).steps(i));
  }

  @Override
  public OptionalDouble implausible(String metric, double value, double luck) {
    return metric.equals("mse_ratio") && value < MSE_RATIO_LIMIT - Math.min(luck / 2, 0.4)
        ? OptionalDouble.of(MSE_RATIO_LIMIT)
        : OptionalDouble.empty();
  }

  @Override
  public List<String> warnings(List<String> channels) {
    return channels.isEmpty()
        ? List.of()
        : List.of(
            "The built-in forecasters read prices and volume only, so their scores say nothing of "
                + String.join(", ", channels)
                + ". Test extra channels with a class target.");
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    tables.predictions(
        (panel, row, rows, i) ->
            new Object[] {
              panel.market().orElseThrow().actualClose(row),
              new PricePredictions(rows).close(i),
              "",
              ""
            });
    Risk risk = new Risk(run);
    new ForecastTables(tables, risk, costs).write();
    views.forecasts.addAll(new ForecastViews(run, risk, this).all());
    // A path of one step is in forecasts.csv already.
    if (run.markets().get(0).horizon() > 1) {
      new PathTables(run, deviations, interval).write(tables, views);
    }
  }

  @Override
  public List<RowSource> sources(List<Panel> panels) {
    return ForecastTables.sources();
  }
}
