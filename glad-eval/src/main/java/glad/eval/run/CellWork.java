package glad.eval.run;

import glad.api.state.Description;
import glad.eval.explain.Cards;
import glad.eval.explain.LagDependence;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Memo;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.Tuned;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Fold;
import glad.eval.problem.Problem;
import glad.eval.result.ArmCard;
import glad.eval.store.Cell;
import glad.eval.store.CellResult;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One tuned cell on its way through the test rows. A failure on the way fails only this cell. */
final class CellWork {
  private final Problem problem;
  private final Cell cell;
  private final Tuned tuned;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<Double> stress = new ArrayList<>();
  private Predictions test = new Predictions(new double[0], 1);
  private String failure;
  private long cpuNanos;

  CellWork(Problem problem, Cell cell, Tuned tuned) {
    this.problem = problem;
    this.cell = cell;
    this.tuned = tuned;
    failure = tuned.failure();
    cpuNanos = tuned.cpuNanos();
  }

  /**
   * Predictions a batch of test rows, the first of which is {@code offset} rows into the period.
   */
  void predict(WindowBatch batch, int offset) {
    attempt(
        pipeline -> {
          Predictions predictions = pipeline.explain(batch);
          if (offset == 0) {
            test = Predictions.blank(cell.fold().testSize(), predictions.width());
          }
          test.setRows(offset, predictions);
          warnings.addAll(pipeline.cautions(batch.windows()));
        });
  }

  /** Notes the mean loss on one rendering of the given test rows. */
  void stress(WindowBatch batch, int[] rows) {
    attempt(
        pipeline ->
            stress.add(
                problem.stressLoss(
                    Sample.of(cell.fold(), pipeline.predict(batch), rows), batch.windows())));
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
              cell.featured() ? card(winner, description) : null);
      return new CellResult(
          log, test, cell.featured() ? problem.fitted(fold, winner.pipeline()) : new double[0]);
    } catch (ComponentFailure e) {
      return CellResult.failed(cell.key(), String.valueOf(e.getMessage()), tuned.trials());
    }
  }

  private ArmCard card(Tuned.Winner winner, Description description) {
    return Cards.of(cell.fold(), winner, description)
        .with(
            problem
                .link()
                .flatMap(link -> LagDependence.of(cell.fold(), winner.pipeline(), link))
                .orElse(null));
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
