package glad.eval.run;

import glad.api.state.Description;
import glad.eval.cores.Cores;
import glad.eval.explain.Cards;
import glad.eval.explain.LagDependence;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.Tuned;
import glad.eval.fit.Watch;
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
import java.util.function.Function;

/** One tuned cell on its way through the test rows. A failure on the way fails only this cell. */
final class CellWork {
  private final Problem problem;
  private final Cell cell;
  private final Watch watch;
  private final Tuned tuned;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<Double> stress = new ArrayList<>();
  private Predictions test = new Predictions(new double[0], 1);
  private volatile String failure;
  private long cpuNanos;

  CellWork(Problem problem, Cell cell, Watch watch, Tuned tuned) {
    this.watch = watch;
    this.problem = problem;
    this.cell = cell;
    this.tuned = tuned;
    failure = tuned.failure();
    cpuNanos = tuned.cpuNanos();
  }

  /**
   * Predicts these positions of the test period, on any thread. What it returns keeps the result,
   * and is run for one batch at a time, in order.
   */
  Runnable predict(WindowBatch batch, int[] positions) {
    return attempt(
        pipeline -> {
          Predictions predictions = pipeline.explain(batch);
          List<String> cautions = pipeline.cautions(batch.windows());
          return () -> {
            if (test.size() == 0) {
              test = Predictions.blank(cell.fold().testSize(), predictions.width());
            }
            test.setRows(positions, predictions);
            warnings.addAll(cautions);
          };
        });
  }

  /** As {@link #predict}, for the mean loss on one rendering of the given test rows. */
  Runnable stress(WindowBatch batch, int[] rows) {
    if (!cell.contender().arm().learner().stressed()) {
      return () -> {};
    }
    return attempt(
        pipeline -> {
          double loss =
              problem.stressLoss(
                  Sample.of(cell.fold(), pipeline.predict(batch), rows), batch.windows());
          return () -> stress.add(loss);
        });
  }

  CellResult finish() {
    return watch.over(this::result);
  }

  private CellResult result() {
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

  private Runnable attempt(Function<Pipeline, Runnable> work) {
    Tuned.Winner winner = tuned.winner();
    if (winner == null || !failure.isEmpty()) {
      return () -> {};
    }
    long start = Cores.cpuNanos();
    Runnable keep = outcome(work, winner.pipeline());
    long nanos = Cores.cpuNanos() - start;
    return () -> {
      cpuNanos += nanos;
      if (failure.isEmpty()) {
        keep.run();
      }
    };
  }

  private Runnable outcome(Function<Pipeline, Runnable> work, Pipeline pipeline) {
    try {
      return watch.over(() -> work.apply(pipeline));
    } catch (ComponentFailure e) {
      return () -> failure = String.valueOf(e.getMessage());
    }
  }
}
