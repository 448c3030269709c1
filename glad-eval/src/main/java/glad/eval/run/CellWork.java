package glad.eval.run;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.eval.data.Fold;
import glad.eval.data.MarketPanel;
import glad.eval.explain.Cards;
import glad.eval.fit.Answers;
import glad.eval.fit.Batch;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Memo;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Projector;
import glad.eval.fit.Tuned;
import glad.eval.score.ForecastViews;
import glad.eval.store.CellResult;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One tuned cell on its way through the test rows. A failure on the way fails only this cell. */
final class CellWork {
  private final Cell cell;
  private final Tuned tuned;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<Double> stress = new ArrayList<>();
  private Answers test = new Answers(new double[0], 1);
  private String failure;
  private long cpuNanos;

  CellWork(Cell cell, Tuned tuned) {
    this.cell = cell;
    this.tuned = tuned;
    failure = tuned.failure();
    cpuNanos = tuned.cpuNanos();
  }

  /** Answers a batch of test rows, the first of which is {@code offset} rows into the period. */
  void predict(Batch batch, int offset) {
    attempt(
        pipeline -> {
          Answers answers = pipeline.predict(batch);
          int width = answers.width();
          if (offset == 0) {
            test =
                new Answers(new double[Math.multiplyExact(cell.fold().testSize(), width)], width);
          }
          System.arraycopy(
              answers.values(), 0, test.values(), offset * width, answers.values().length);
          if (pipeline instanceof Projector projector) {
            warnings.addAll(projector.cautions(batch.windows()));
          }
        });
  }

  /** Notes the mean loss on one rendering of the given test rows. */
  void stress(Batch batch, int[] rows) {
    attempt(
        pipeline -> {
          MarketPanel panel = (MarketPanel) cell.fold().panel();
          if (!(pipeline instanceof Projector projector)) {
            stress.add(pipeline.predict(batch).meanLoss(panel, rows));
            return;
          }
          Answers answers = projector.predict(batch.windows(), false);
          double sum = 0;
          for (int i = 0; i < rows.length; i++) {
            double shown = ((MarketWindow) batch.windows().get(i)).get(Field.CLOSE, 0);
            sum += answers.returnLoss(i, shown, panel, rows[i]);
          }
          stress.add(sum / rows.length);
        });
  }

  CellResult finish() {
    Tuned.Winner winner = tuned.winner();
    if (winner == null || !failure.isEmpty()) {
      return CellResult.failed(cell.key(), failure, tuned.trials());
    }
    try {
      Description description = winner.pipeline().describe();
      warnings.addAll(description.warnings());
      Fold fold = cell.fold();
      CellResult.Log log =
          new CellResult.Log(
              cell.key(),
              "",
              tuned.trials(),
              List.copyOf(warnings),
              stress.stream().mapToDouble(Double::doubleValue).toArray(),
              cpuNanos / 1e9,
              cell.featured() ? Cards.of(fold, winner, description) : null);
      return new CellResult(log, test, fitted(winner.pipeline()));
    } catch (ComponentFailure e) {
      return CellResult.failed(cell.key(), String.valueOf(e.getMessage()), tuned.trials());
    }
  }

  private double[] fitted(Pipeline pipeline) {
    if (!cell.featured() || !(pipeline instanceof Projector projector)) {
      return new double[0];
    }
    List<Window> windows = cell.fold().panel().windows(ForecastViews.trainingRows(cell.fold()));
    Answers answers = projector.predict(windows, false);
    return IntStream.range(0, answers.size()).mapToDouble(answers::close).toArray();
  }

  private void attempt(Consumer<Pipeline> work) {
    Tuned.Winner winner = tuned.winner();
    if (winner == null || !failure.isEmpty()) {
      return;
    }
    long start = Memo.cpuNanos();
    try {
      work.accept(winner.pipeline());
    } catch (ComponentFailure e) {
      failure = String.valueOf(e.getMessage());
    }
    cpuNanos += Memo.cpuNanos() - start;
  }
}
