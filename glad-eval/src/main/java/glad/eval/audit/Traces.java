package glad.eval.audit;

import glad.api.series.Window;
import glad.eval.design.Design;
import glad.eval.fit.ComponentFailure;
import glad.eval.fit.Tuned;
import glad.eval.fit.WindowBatch;
import glad.eval.panel.Fold;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The traces of several arms of one fold, which share each batch's embeddings. */
final class Traces {
  private final Map<Integer, Trace> traces = new HashMap<>();
  private final Map<Integer, ComponentFailure> failures = new HashMap<>();

  /** Shows the windows {@code batchSize} at a time, in order, to each winner that is not null. */
  Traces(
      Design design,
      Fold fold,
      List<? extends Tuned.@Nullable Winner> winners,
      List<Window> windows,
      int batchSize) {
    List<Trace.Stage> shared = Trace.ofFold(design, fold, windows);
    for (int arm = 0; arm < winners.size(); arm++) {
      Tuned.Winner winner = winners.get(arm);
      if (winner != null) {
        traces.put(arm, Trace.blank(shared, winner, windows.size()));
      }
    }
    for (int first = 0; first < windows.size(); first += batchSize) {
      WindowBatch batch =
          new WindowBatch(windows.subList(first, Math.min(windows.size(), first + batchSize)));
      for (int arm = 0; arm < winners.size(); arm++) {
        Tuned.Winner winner = winners.get(arm);
        try {
          if (winner != null && !failures.containsKey(arm)) {
            of(arm).fill(winner.pipeline(), batch, first);
          }
        } catch (ComponentFailure e) {
          failures.put(arm, e);
        }
      }
    }
  }

  /** The trace of the winner at this index; it throws what failed on the way. */
  Trace of(int arm) {
    ComponentFailure failure = failures.get(arm);
    if (failure != null) {
      throw failure;
    }
    return Objects.requireNonNull(traces.get(arm));
  }
}
