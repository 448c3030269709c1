package glad.eval.problem.classes;

import glad.eval.fit.Concat;
import glad.eval.fit.Learner;
import glad.eval.fit.Sample;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.problem.RowSource;
import glad.eval.problem.Score;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import java.util.List;
import java.util.stream.Stream;

/** What all studies of classes share. */
abstract class Classification implements Problem {
  private final Learners learners;

  /** The {@code preferred} ways to fuse come before stacking and concatenation. */
  Classification(ClassReadout readout, List<Learner> preferred) {
    Learner concat = new Concat(readout);
    learners =
        new Learners(
            "base-rate",
            new BaseRate(),
            concat,
            Stream.concat(preferred.stream(), Stream.of(new Stack(readout), concat)).toList());
  }

  @Override
  public Learners learners() {
    return learners;
  }

  @Override
  public double loss(Sample sample) {
    return new ClassScores(sample).loss();
  }

  @Override
  public List<Score> scores(Sample sample) {
    return new ClassScores(sample).all();
  }

  @Override
  public List<Score> unitFreeScores(Sample sample) {
    return new ClassScores(sample).unitFree();
  }

  @Override
  public Score skill(Sample sample) {
    return new ClassScores(sample).auc();
  }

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
    RowSource predictions = new RowSource("predictions.csv", ClassPredictions::readPrediction);
    return panels.stream().anyMatch(panel -> panel.classes().size() > 2)
        ? List.of(
            predictions, new RowSource("probabilities.csv", ClassPredictions::readProbability))
        : List.of(predictions);
  }
}
