package glad.eval.fit;

import glad.api.state.State;
import java.util.Optional;

/** What tuning needs to know about a kind of study. */
public interface TuningGoal {
  /** What tuning, verdicts and stress tests minimise. */
  double loss(Sample sample);

  /** How its predictions can be added to; without it, a study has no increments. */
  default Optional<Link> link() {
    return Optional.empty();
  }

  /** The winning pipeline, with whatever its errors on the validation rows add to it. */
  default Pipeline calibrated(Pipeline pipeline, Sample validation) {
    return pipeline;
  }

  /** The part of a {@link #calibrated} pipeline's state that its learner restores. */
  default State innerState(State state) {
    return state;
  }

  /** A restored pipeline, with what {@link #calibrated} had added to its state. */
  default Pipeline restored(Pipeline pipeline, State state) {
    return pipeline;
  }

  /** The loss of each of a sample's dates. */
  default double[] lossByDate(Sample sample) {
    return sample.byDate().stream().mapToDouble(this::loss).toArray();
  }
}
