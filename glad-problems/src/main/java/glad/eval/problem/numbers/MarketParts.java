package glad.eval.problem.numbers;

import glad.api.series.WithinDates;
import glad.eval.cell.Cell;
import glad.eval.fit.Predictions;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Tables;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One arm's held-out forecasts, split as a fitted model splits them: each time's mean is the
 * market's part, and the rest is the symbol's own. Both are in the units that a model prints.
 *
 * @param cells the arm's, under the first seed and head
 * @param market by time
 */
record MarketParts(Regression problem, List<Cell> cells, Map<Long, Double> market) {

  /** Of the arm with the least error; empty if the symbols are too few to be a market. */
  static Optional<MarketParts> of(FinishedRun run, Regression problem) {
    if (run.symbols().size() < WithinDates.FEWEST_ROWS) {
      return Optional.empty();
    }
    return NumberViews.arms(run).stream()
        .map(run::firstSeed)
        .map(cells -> Map.entry(cells, squaredError(run, cells)))
        .min(Map.Entry.comparingByValue())
        .map(best -> new MarketParts(problem, best.getKey(), means(run, problem, best.getKey())));
  }

  private static double squaredError(FinishedRun run, List<Cell> cells) {
    double sum = 0;
    for (Cell cell : cells) {
      Predictions predictions = run.result(cell).test();
      for (int i = 0; i < predictions.size(); i++) {
        double error =
            predictions.get(i, 0) - cell.fold().panel().outcome(cell.fold().testStart() + i);
        sum += error * error;
      }
    }
    return sum;
  }

  private static Map<Long, Double> means(FinishedRun run, Regression problem, List<Cell> cells) {
    Map<Long, DoubleSummaryStatistics> byTime = new HashMap<>();
    for (Cell cell : cells) {
      MarketPanel panel = cell.fold().market();
      Predictions predictions = run.result(cell).test();
      for (int i = 0, row = cell.fold().testStart(); i < predictions.size(); i++, row++) {
        byTime
            .computeIfAbsent(panel.decidedAt(row), time -> new DoubleSummaryStatistics())
            .accept(problem.inUsersUnits(panel, row).applyAsDouble(predictions.get(i, 0)));
      }
    }
    Map<Long, Double> means = new HashMap<>();
    byTime.forEach((time, forecasts) -> means.put(time, forecasts.getAverage()));
    return means;
  }

  String arm() {
    return cells.get(0).contender().name();
  }

  /** The market's part at a time that was tested. */
  double at(long time) {
    return Objects.requireNonNull(market.get(time));
  }

  void write(Tables tables) {
    tables.perRow(
        "parts.csv",
        "arm,head,seed,fold,symbol,time,predicted,market,stock",
        cells,
        (csv, cell, predictions, i, row) -> {
          MarketPanel panel = cell.fold().market();
          double predicted = problem.inUsersUnits(panel, row).applyAsDouble(predictions.get(i, 0));
          double shared = at(panel.decidedAt(row));
          csv.row(
              arm(),
              cell.contender().head(),
              cell.seed(),
              cell.fold().number(),
              panel.symbol(row),
              panel.time(row),
              predicted,
              shared,
              predicted - shared);
        });
  }
}
