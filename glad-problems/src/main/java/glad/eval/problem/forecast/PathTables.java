package glad.eval.problem.forecast;

import glad.api.forecast.Contributions;
import glad.api.forecast.ForecastTask;
import glad.eval.cell.Cell;
import glad.eval.kind.forecast.Deviations;
import glad.eval.kind.forecast.PathErrors;
import glad.eval.kind.forecast.PathLabelling;
import glad.eval.kind.forecast.PathPredictions;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.RowSource;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.Csv;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The tables of whole paths, and of the errors at each of their steps. */
record PathTables(FinishedRun run, Deviations deviations, double interval) {
  private static final String PATHS = "paths.csv";
  private static final String PLACE = "arm,seed,fold,symbol,time,field,step,";

  void write(Tables tables, Views views) {
    ForecastTask task = PathLabelling.task(run.markets().get(0));
    paths(tables, task);
    if (run.finished()
        .anyMatch(cell -> new PathPredictions(task, run.result(cell).test()).hasPathParts())) {
      components(tables, task);
    }
    Map<String, PathErrors> byKey =
        FinishedRun.byKey(run.finished(), cell -> new PathErrors(run.sample(cell), deviations));
    Function<Cell, PathErrors> errors = cell -> Objects.requireNonNull(byKey.get(cell.key()));
    steps(tables, task, errors);
    views.paths.addAll(new PathViews(run, task, errors, interval).all());
  }

  private static void paths(Tables tables, ForecastTask task) {
    tables.perRow(
        PATHS,
        PLACE + "actual,predicted,low,high",
        (csv, cell, rows, i, row) -> {
          PathPredictions own = new PathPredictions(task, rows);
          double[] actual = PathLabelling.actual(cell.fold().market(), task, row);
          lines(
              csv,
              cell,
              row,
              task,
              at ->
                  new double[] {actual[at], own.predicted(i, at), own.low(i, at), own.high(i, at)});
        });
  }

  private static void components(Tables tables, ForecastTask task) {
    tables.perRow(
        "components.csv",
        PLACE + "base,global,local,forecast",
        (csv, cell, rows, i, row) -> {
          PathPredictions own = new PathPredictions(task, rows);
          if (own.hasPathParts()) {
            lines(
                csv,
                cell,
                row,
                task,
                at -> {
                  Contributions parts = own.parts(i, at);
                  return new double[] {
                    parts.base(), parts.global(), parts.local(), own.predicted(i, at)
                  };
                });
          }
        });
  }

  /** One line for each number of a row's path, with its four values. */
  private static void lines(
      Csv csv, Cell cell, int row, ForecastTask task, IntFunction<double[]> values) {
    String symbol = cell.fold().panel().symbol(row);
    String time = cell.fold().panel().time(row);
    List<String> names = task.names();
    for (int at = 0; at < task.pathLength(); at++) {
      double[] own = values.apply(at);
      csv.row(
          cell.contender().name(),
          cell.seed(),
          cell.fold().number(),
          symbol,
          time,
          names.get(at % names.size()),
          1 + at / names.size(),
          own[0],
          own[1],
          own[2],
          own[3]);
    }
  }

  private void steps(Tables tables, ForecastTask task, Function<Cell, PathErrors> errors) {
    List<String> names = task.names();
    tables.write(
        "steps.csv",
        "arm,seed,fold,symbol,field,step,mse_standardised,mae_standardised,mse_ratio,coverage",
        run.finished().toList(),
        (csv, cell) -> {
          for (int at = 0; at < task.pathLength(); at++) {
            PathErrors.Sums sums = errors.apply(cell).at(at);
            csv.row(
                cell.contender().name(),
                cell.seed(),
                cell.fold().number(),
                cell.fold().panel().name(),
                names.get(at % names.size()),
                1 + at / names.size(),
                sums.mse(),
                sums.mae(),
                sums.ratio(),
                sums.coverage());
          }
        });
  }

  /** Reads an earlier run's paths back. A field or step that this run lacks is passed over. */
  static RowSource source(ForecastTask task) {
    List<String> names = task.names().stream().map(Csv::text).toList();
    return new RowSource(
        PATHS,
        (line, panel, row, into) -> {
          int index = names.indexOf(line.apply("field"));
          int step = Integer.parseInt(line.apply("step"));
          if (index < 0 || step > task.horizon()) {
            return true;
          }
          for (String kind : PathPredictions.BOUNDED) {
            String column = PathPredictions.column(task, kind, (step - 1) * names.size() + index);
            into.accept(column, Csv.parse(line.apply(kind)));
          }
          MarketPanel market = panel.market().orElseThrow();
          double actual =
              PathLabelling.column(market.bars(row), task, index)[market.bar(row) + step];
          return !(Math.abs(Csv.parse(line.apply("actual")) - actual) > 1e-6 * Math.abs(actual));
        });
  }
}
