package glad.eval.problem.forecast;

import glad.api.forecast.ForecastTask;
import glad.eval.fit.Predictions;
import glad.eval.kind.forecast.Deviations;
import glad.eval.kind.forecast.PathLabelling;
import glad.eval.kind.forecast.PathPredictions;
import glad.eval.kind.forecast.SeriesScoring;
import glad.eval.model.Decision;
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

/**
 * What some columns of any numbers will be, at every step up to the horizon.
 *
 * @param interval the intended coverage of forecast intervals
 */
public record SeriesForecasting(double interval, Deviations deviations) implements Reporting {
  private static final String ARMS = "[\"seasonal\", \"ridge\", \"glad\"]";

  public static final Problem.Traits TRAITS =
      new Problem.Traits(
          StudyKind.SERIES,
          "series",
          "standardised MSE",
          SeriesScoring.METRICS,
          List.of("heads", "costs", "universe"),
          new Defaults(
              2,
              96,
              List.of("ridge"),
              size -> new Defaults.Sized(ARMS, "[]", 0.15, 3, List.of(1L, 2L, 3L), "")));

  public static Problem of(double interval) {
    SeriesScoring scoring = new SeriesScoring(interval, new Deviations());
    return new Problem(
        TRAITS,
        scoring.learners(),
        Optional.of(new PathLabelling()),
        scoring,
        new SeriesForecasting(interval, scoring.deviations()));
  }

  /** An outcome is a whole path, which no one cell can hold. */
  @Override
  public Object actual(Panel panel, int row) {
    return "";
  }

  @Override
  public List<String> units() {
    return List.of("predicted, low and high are in each column's own unit.");
  }

  @Override
  public Decision decision(Decided at, Predictions predictions, int i) {
    ForecastTask task = PathLabelling.task(at.framing(), at.window().extraNames());
    return new Decision.Columns(
        at.symbol(),
        at.time(),
        at.inTraining(),
        at.outside(),
        new PathPredictions(task, predictions).steps(i));
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    new PathTables(run, deviations, interval).write(tables, views);
  }

  @Override
  public List<RowSource> sources(List<Panel> panels) {
    return List.of(PathTables.source(PathLabelling.task(panels.get(0).market().orElseThrow())));
  }
}
