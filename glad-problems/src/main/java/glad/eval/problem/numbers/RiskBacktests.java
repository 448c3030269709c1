package glad.eval.problem.numbers;

import glad.api.series.MarketWindow;
import glad.api.target.VolatilityTarget;
import glad.eval.cell.Cell;
import glad.eval.cores.Cores;
import glad.eval.fit.Contender;
import glad.eval.fit.Predictions;
import glad.eval.kind.numbers.Breaches;
import glad.eval.kind.numbers.Tails;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.Groups;
import java.util.ArrayList;
import java.util.List;

/** Backtests the risk figures that each arm's model would have printed for the test rows. */
record RiskBacktests(FinishedRun run, VolatilityTarget target) {
  /** So many models share each look at a row's bars, which costs more than scoring it. */
  private static final int TOGETHER = 4;

  private record Tested(Contender contender, long seed, List<Cell> cells, Breaches breaches) {}

  void write(Tables tables, Views views) {
    List<Tested> all = new ArrayList<>();
    for (Contender contender : run.complete()) {
      Groups.of(run.cells(contender), Cell::seed)
          .forEach((seed, cells) -> all.add(new Tested(contender, seed, cells, new Breaches())));
    }
    Cores.forEach(
        (all.size() + TOGETHER - 1) / TOGETHER,
        group -> test(all.subList(group * TOGETHER, Math.min(all.size(), (group + 1) * TOGETHER))));
    for (Tested each : all) {
      views.valueAtRisk.addAll(
          each.breaches().results(each.contender().name(), each.contender().head(), each.seed()));
    }
    tables.write(
        "value_at_risk.csv",
        "arm,head,seed,figure,level,rows,breaches,breach_rate,rate_after_breach,worst_dates_share,quantile_loss,shortfall_ratio",
        views.valueAtRisk,
        (csv, it) ->
            csv.row(
                it.arm(),
                it.head(),
                it.seed(),
                it.figure(),
                it.level(),
                it.rows(),
                it.breaches(),
                it.breachRate(),
                it.rateAfterBreach(),
                it.worstDatesShare(),
                it.quantileLoss(),
                it.shortfallRatio()));
  }

  private void test(List<Tested> models) {
    List<Panel> panels = run.panels();
    for (int index = 0; index < models.get(0).cells().size(); index++) {
      int at = index;
      Fold fold = models.get(0).cells().get(at).fold();
      MarketPanel panel = fold.market();
      // Where there are several panels, each is one symbol.
      int firstSymbol = panels.indexOf(panel);
      List<Predictions> predictions =
          models.stream().map(each -> run.result(each.cells().get(at)).test()).toList();
      List<Tails> tails = predictions.stream().map(Tails::of).toList();
      for (int i = 0; i < fold.testSize(); i++) {
        int row = fold.testStart() + i;
        MarketWindow window = panel.window(row);
        double fall = Tails.fall(panel, row);
        for (int model = 0; model < models.size(); model++) {
          Tails figures =
              tails.get(model).at(target.perBar(predictions.get(model).get(i, 0), window));
          models
              .get(model)
              .breaches()
              .add(firstSymbol + panel.symbolOf(row), panel.decidedAt(row), fall, figures);
        }
      }
    }
  }
}
