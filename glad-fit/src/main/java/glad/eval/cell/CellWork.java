package glad.eval.cell;

import glad.api.state.Description;
import glad.eval.explain.Cards;
import glad.eval.explain.LagDependence;
import glad.eval.fit.Calls;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.Tuned;
import glad.eval.fit.WindowBatch;
import glad.eval.kind.Scoring;
import glad.eval.panel.Fold;
import glad.eval.result.ArmCard;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** One tuned cell on its way through the test rows. A failure on the way fails only this cell. */
final class CellWork {
  /** Heads compute in float32, so in a larger fold the further digits are not worth their space. */
  private static final int MOST_EXACT_ROWS = 250_000;

  private final Scoring scoring;
  private final Cell cell;
  private final Calls calls;
  private final Tuned tuned;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final List<Double> stress = new ArrayList<>();
  private Predictions test = Predictions.NONE;
  private volatile String failure;

  CellWork(Scoring scoring, Cell cell, Calls calls, Tuned tuned) {
    this.calls = calls.fork();
    this.scoring = scoring;
    this.cell = cell;
    this.tuned = tuned;
    failure = tuned.failure();
  }

  /**
   * Predicts these positions of the test period, on any thread. What it returns keeps the result,
   * and is run for one batch at a time, in order.
   */
  Runnable predict(WindowBatch batch, int[] positions) {
    return attempt(
        pipeline -> {
          Predictions predictions = pipeline.explain(batch.under(calls));
          List<String> cautions =
              calls.guard(cell.contender().label(), () -> pipeline.cautions(batch.windows()));
          return () -> {
            if (test.size() == 0) {
              test = predictions.blank(cell.fold().testSize());
            }
            test.setRows(positions, predictions);
            warnings.addAll(cautions);
          };
        });
  }

  boolean isStressed() {
    return cell.stressed() && tuned.winner() != null;
  }

  /** As {@link Pipeline#history}, of the winner. */
  int history() {
    return Objects.requireNonNull(tuned.winner()).pipeline().history();
  }

  /** As {@link #predict}, for the mean loss on one rendering of the given test rows. */
  Runnable stress(WindowBatch batch, int[] rows) {

    return attempt(
        pipeline -> {
          double loss =
              scoring.stressLoss(
                  Sample.of(cell.fold(), pipeline.predict(batch.under(calls)), rows),
                  batch.windows());
          return () -> stress.add(loss);
        });
  }

  CellResult finish() {
    Tuned.Winner winner = tuned.winner();
    if (winner == null || !failure.isEmpty()) {
      return CellResult.failed(cell.key(), failure, tuned.trials());
    }
    try {
      Description description = calls.guard(cell.contender().label(), winner.pipeline()::describe);
      warnings.addAll(description.warnings());
      Fold fold = cell.fold();
      CellResult.Log log =
          new CellResult.Log(
              cell.key(),
              "",
              tuned.trials(),
              List.copyOf(warnings),
              stress.stream().mapToDouble(Double::doubleValue).toArray(),
              (tuned.cpuNanos() + calls.cpuNanos()) / 1e9,
              description.facts().keySet().stream()
                  .anyMatch(fact -> fact.endsWith(Description.UNTRAINED)),
              cell.featured() ? card(winner, description) : null);
      if (fold.testSize() > MOST_EXACT_ROWS && test.width() == 1 && scoring.link().isPresent()) {
        PackedRows.roundToFloats(test.values());
      }
      return new CellResult(
          log,
          cell.listed() ? test : Predictions.NONE,
          cell.listed() ? new double[0] : scoring.lossByDate(Sample.ofTest(fold, test)),
          cell.featured() ? scoring.fitted(fold, winner.pipeline(), calls) : new double[0]);
    } catch (ComponentFailure e) {
      return CellResult.failed(cell.key(), String.valueOf(e.getMessage()), tuned.trials());
    }
  }

  private ArmCard card(Tuned.Winner winner, Description description) {
    return Cards.of(cell.fold(), winner, description, calls)
        .with(
            scoring
                .link()
                .flatMap(link -> LagDependence.of(cell.fold(), winner.pipeline(), link, calls))
                .orElse(null));
  }

  private Runnable attempt(Function<Pipeline, Runnable> work) {
    Tuned.Winner winner = tuned.winner();
    if (winner == null || !failure.isEmpty()) {
      return () -> {};
    }
    Runnable keep;
    try {
      keep = work.apply(winner.pipeline());
    } catch (ComponentFailure e) {
      keep = () -> failure = String.valueOf(e.getMessage());
    }
    Runnable outcome = keep;
    return () -> {
      if (failure.isEmpty()) {
        outcome.run();
      }
    };
  }
}
