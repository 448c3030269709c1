package glad.eval.problem.ranking;

import glad.api.target.RankTarget;
import glad.eval.cell.Cell;
import glad.eval.fit.Contender;
import glad.eval.fit.Predictions;
import glad.eval.kind.Score;
import glad.eval.kind.ranking.DateSampling;
import glad.eval.kind.ranking.RankedDates;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.Groups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The {@link Portfolio} of each arm that finished, under each head and seed. */
record Portfolios(FinishedRun run, RankTarget target, double costs) {
  private record Line(Contender contender, long seed, List<Cell> byFold, Portfolio portfolio) {}

  void write(Tables tables, Views views) {
    MarketPanel panel = run.markets().get(0);
    List<Line> lines = lines();
    for (int fold = 0; fold < run.folds().size(); fold++) {
      follow(lines, fold);
    }
    tables.write(
        "portfolio.csv",
        "arm,head,seed,metric,value,note",
        lines,
        (csv, line) -> {
          for (Score score : line.portfolio().scores()) {
            csv.row(
                line.contender().name(),
                line.contender().head(),
                line.seed(),
                score.name(),
                score.value(),
                score.note());
          }
        });
    for (Line line : lines) {
      if (line.seed() == run.seeds().get(0)) {
        views.rankings.add(
            line.portfolio()
                .view(
                    line.contender().name(),
                    line.contender().head(),
                    panel.scale(),
                    run.contenders().size()));
      }
    }
  }

  private List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    for (Contender contender : run.complete()) {
      if (!contender.equals(run.noSkill())) {
        Groups.of(run.cells(contender), Cell::seed)
            .forEach(
                (seed, cells) ->
                    lines.add(
                        new Line(contender, seed, cells, new Portfolio(target.holding(), costs))));
      }
    }
    return lines;
  }

  /** A fold's returns are found once, and its cells are loaded one at a time. */
  private void follow(List<Line> lines, int index) {
    Fold fold = run.folds().get(index);
    MarketPanel panel = fold.market();
    RankedDates calendar = RankedDates.of(panel.roster());
    List<DateReturns> dates =
        DateSampling.byDate(panel, fold.testRows()).stream()
            .map(rows -> DateReturns.of(panel, rows, target.horizon(), calendar))
            .toList();
    for (Line line : lines) {
      Predictions predictions = run.result(line.byFold().get(index)).test();
      int first = 0;
      for (DateReturns date : dates) {
        double[] predicted = new double[date.symbols().length];
        int offset = first;
        Arrays.setAll(predicted, i -> predictions.get(offset + i, 0));
        line.portfolio().add(date, predicted);
        first += predicted.length;
      }
    }
  }
}
