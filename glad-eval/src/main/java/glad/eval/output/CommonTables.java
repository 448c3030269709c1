package glad.eval.output;

import glad.eval.fit.Tuned;
import glad.eval.judge.Scores;
import glad.eval.judge.Stability;
import glad.eval.kind.Score;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Tables;
import glad.eval.result.Diagnostics;
import glad.eval.result.Increment;
import glad.eval.result.Verdict;
import java.util.List;

/** The CSV files that every kind of study has. */
record CommonTables(Tables tables, FinishedRun run) {

  void trials() {
    tables.write(
        "trials.csv",
        "arm,head,seed,fold,trial,parameters,loss,status,symbol",
        run.contenders().stream().flatMap(contender -> run.cells(contender).stream()).toList(),
        (csv, cell) -> {
          int number = 0;
          for (Tuned.Trial trial : run.result(cell).log().trials()) {
            csv.row(
                cell.contender().name(),
                cell.contender().head(),
                cell.seed(),
                cell.fold().number(),
                ++number,
                trial.parameters(),
                trial.loss(),
                trial.status(),
                cell.fold().panel().name());
          }
        });
  }

  void scores(List<Scores.Row> rows) {
    tables.write(
        "scores.csv",
        "arm,head,seed,fold,symbol,metric,value,note",
        rows,
        (csv, row) ->
            csv.row(
                row.arm(),
                row.head(),
                row.seed(),
                row.fold(),
                row.symbol(),
                row.metric().name(),
                row.metric().value(),
                row.metric().note()));
  }

  void verdicts(List<Verdict> verdicts) {
    tables.write(
        "verdicts.csv",
        "arm,head,symbol,baseline,gain,low,high,p,verdict,detectable,note,worthwhile",
        verdicts,
        (csv, v) ->
            csv.row(
                v.arm(),
                v.head(),
                v.symbol(),
                v.baseline(),
                v.gain(),
                v.low(),
                v.high(),
                v.p(),
                v.finding().label(),
                v.detectable(),
                v.note(),
                v.worthwhile()));
  }

  void increments(List<Increment> increments) {
    if (!increments.isEmpty()) {
      tables.write(
          "increments.csv",
          "arm,symbol,baseline,gain,high,p,verdict,low,worthwhile,head",
          increments,
          (csv, each) ->
              csv.row(
                  each.arm(),
                  each.symbol(),
                  each.baseline(),
                  each.gain(),
                  each.high(),
                  each.p(),
                  each.finding().label(),
                  each.low(),
                  each.worthwhile(),
                  each.head()));
    }
  }

  /** Writes those of the diagnostic tables that have rows. */
  void diagnostics(List<Stability.Row> stability, Diagnostics diagnostics) {
    if (!stability.isEmpty()) {
      tables.write(
          "stability.csv",
          "arm,head,by,slice,rows,metric,value",
          stability,
          (csv, row) -> {
            for (Score metric : row.metrics()) {
              csv.row(
                  row.arm(),
                  row.head(),
                  row.by(),
                  row.slice(),
                  row.rows(),
                  metric.name(),
                  metric.value());
            }
          });
    }
    if (!diagnostics.stress().isEmpty()) {
      tables.write(
          "stress.csv",
          "arm,head,scenario,loss,lost",
          diagnostics.stress(),
          (csv, s) -> csv.row(s.arm(), s.head(), s.scenario(), s.loss(), s.lost()));
    }
    if (!diagnostics.chance().isEmpty()) {
      tables.write(
          "chance.csv",
          "arm,head,metric,mean,low,high,shuffles",
          diagnostics.chance(),
          (csv, c) ->
              csv.row(c.arm(), c.head(), c.metric(), c.mean(), c.low(), c.high(), c.shuffles()));
    }
  }
}
