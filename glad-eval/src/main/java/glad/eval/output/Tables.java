package glad.eval.output;

import glad.eval.data.Fold;
import glad.eval.data.MarketPanel;
import glad.eval.data.Panel;
import glad.eval.design.Line;
import glad.eval.fit.Answers;
import glad.eval.fit.Tuned;
import glad.eval.result.Csv;
import glad.eval.result.Diagnostics;
import glad.eval.result.Verdict;
import glad.eval.run.Cell;
import glad.eval.score.Ledger;
import glad.eval.score.Metric;
import glad.eval.score.Scores;
import glad.eval.score.Stability;
import glad.eval.store.RunFolder;
import java.util.List;
import java.util.function.BiConsumer;

/** The CSV files that every kind of study has. */
record Tables(RunFolder folder, Ledger ledger) {

  /** Writes the lines of one test row, which is the cell's answer {@code i}. */
  interface RowWriter {
    void write(Csv csv, Cell cell, Answers answers, int i, int row);
  }

  /** Streams every finished cell's test rows into one table. */
  void perRow(String name, String header, RowWriter rows) {
    folder.write(
        name,
        out -> {
          Csv csv = new Csv(out, header);
          for (Line line : ledger.lines()) {
            for (Cell cell : ledger.finished(line)) {
              Answers answers = ledger.result(cell).test();
              for (int i = 0; i < answers.size(); i++) {
                rows.write(csv, cell, answers, i, cell.fold().testStart() + i);
              }
            }
          }
        });
  }

  void predictions() {
    perRow(
        "predictions.csv",
        "arm,head,seed,fold,symbol,time,actual,predicted,score,probability",
        (csv, cell, answers, i, row) -> {
          Line line = cell.line();
          Fold fold = cell.fold();
          Panel panel = fold.panel();
          List<String> classes = panel.classes();
          boolean forecast = classes.isEmpty();
          csv.row(
              line.name(),
              line.head(),
              cell.seed(),
              fold.number(),
              panel.symbol(row),
              panel.time(row),
              forecast ? ((MarketPanel) panel).actualClose(row) : classes.get(panel.label(row)),
              forecast ? answers.close(i) : classes.get(answers.predictedClass(i)),
              forecast ? Double.NaN : answers.score(i),
              forecast ? Double.NaN : answers.probability(i, answers.scoredClass(i)));
        });
    if (ledger.plan().panels().stream().anyMatch(panel -> panel.classes().size() > 2)) {
      perRow(
          "probabilities.csv",
          "arm,head,seed,fold,symbol,time,class,probability",
          (csv, cell, answers, i, row) -> {
            Panel panel = cell.fold().panel();
            for (int label = 0; label < panel.classes().size(); label++) {
              csv.row(
                  cell.line().name(),
                  cell.line().head(),
                  cell.seed(),
                  cell.fold().number(),
                  panel.symbol(row),
                  panel.time(row),
                  panel.classes().get(label),
                  answers.probability(i, label));
            }
          });
    }
  }

  void trials() {
    table(
        "trials.csv",
        "arm,head,seed,fold,trial,parameters,loss,status,symbol",
        ledger.lines().stream().flatMap(line -> ledger.cells(line).stream()).toList(),
        (csv, cell) -> {
          int number = 0;
          for (Tuned.Trial trial : ledger.result(cell).log().trials()) {
            csv.row(
                cell.line().name(),
                cell.line().head(),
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
    table(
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
    table(
        "verdicts.csv",
        "arm,head,symbol,baseline,gain,low,high,p,verdict,detectable,note",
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
                v.note()));
  }

  /** Writes those of the diagnostic tables that have rows. */
  void diagnostics(List<Stability.Row> stability, Diagnostics diagnostics) {
    if (!stability.isEmpty()) {
      table(
          "stability.csv",
          "arm,head,by,slice,rows,metric,value",
          stability,
          (csv, row) -> {
            for (Metric metric : row.metrics()) {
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
      table(
          "stress.csv",
          "arm,head,scenario,loss,lost",
          diagnostics.stress(),
          (csv, s) -> csv.row(s.arm(), s.head(), s.scenario(), s.loss(), s.lost()));
    }
    if (!diagnostics.chance().isEmpty()) {
      table(
          "chance.csv",
          "arm,head,metric,mean,low,high,shuffles",
          diagnostics.chance(),
          (csv, c) ->
              csv.row(c.arm(), c.head(), c.metric(), c.mean(), c.low(), c.high(), c.shuffles()));
    }
  }

  private <T> void table(String name, String header, List<T> items, BiConsumer<Csv, T> rows) {
    folder.write(
        name,
        out -> {
          Csv csv = new Csv(out, header);
          items.forEach(item -> rows.accept(csv, item));
        });
  }
}
