package glad.eval.problem.classes;

import glad.eval.kind.classes.ClassPredictions;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Reporting;
import glad.eval.problem.RowSource;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.Csv;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.function.UnaryOperator;

/** The tables that all studies of classes have. */
abstract class ClassReporting implements Reporting {
  @Override
  public Object actual(Panel panel, int row) {
    return panel.outcomeText(row);
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    tables.predictions(
        (panel, row, rows, i) -> {
          ClassPredictions own = new ClassPredictions(rows);
          return new Object[] {
            panel.outcomeText(row),
            panel.classes().get(own.predictedClass(i)),
            own.score(i),
            own.probability(i, own.scoredClass(i))
          };
        });
    if (run.panels().stream().anyMatch(panel -> panel.classes().size() > 2)) {
      tables.perRow(
          "probabilities.csv",
          "arm,head,seed,fold,symbol,time,class,probability",
          (csv, cell, rows, i, row) -> {
            Panel panel = cell.fold().panel();
            for (int label = 0; label < panel.classes().size(); label++) {
              csv.row(
                  cell.contender().name(),
                  cell.contender().head(),
                  cell.seed(),
                  cell.fold().number(),
                  panel.symbol(row),
                  panel.time(row),
                  panel.classes().get(label),
                  new ClassPredictions(rows).probability(i, label));
            }
          });
    }
  }

  @Override
  public List<RowSource> sources(List<Panel> panels) {
    RowSource predictions = new RowSource("predictions.csv", ClassReporting::readPrediction);
    return panels.stream().anyMatch(panel -> panel.classes().size() > 2)
        ? List.of(predictions, new RowSource("probabilities.csv", ClassReporting::readProbability))
        : List.of(predictions);
  }

  /** Reads a line of {@code predictions.csv}, as a {@link RowSource.Reader}. */
  private static boolean readPrediction(
      UnaryOperator<String> line, Panel panel, int row, ObjDoubleConsumer<String> into) {
    into.accept(ClassPredictions.CLASS, label(panel, line.apply("predicted")));
    into.accept(ClassPredictions.SCORE, Double.parseDouble(line.apply("score")));
    if (panel.classes().size() == 2) {
      double probability = Double.parseDouble(line.apply("probability"));
      into.accept(ClassPredictions.probabilityOf(1), probability);
      into.accept(ClassPredictions.probabilityOf(0), 1 - probability);
    }
    return label(panel, line.apply("actual")) == panel.label(row);
  }

  /** The same for {@code probabilities.csv}. */
  private static boolean readProbability(
      UnaryOperator<String> line, Panel panel, int row, ObjDoubleConsumer<String> into) {
    int label = label(panel, line.apply("class"));
    if (label >= 0) {
      into.accept(
          ClassPredictions.probabilityOf(label), Double.parseDouble(line.apply("probability")));
    }
    return label >= 0;
  }

  private static int label(Panel panel, String written) {
    return panel.classes().stream().map(Csv::text).toList().indexOf(written);
  }
}
