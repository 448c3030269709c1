package glad.eval.fit;

import glad.api.series.Window;
import glad.api.state.Fitted;
import java.util.List;
import java.util.Optional;

/** A fitted arm: everything between a window and its answer. */
public interface Pipeline extends Fitted {
  Predictions predict(WindowBatch batch);

  /** As {@link #predict}, with whatever takes extra passes, such as the parts of a forecast. */
  default Predictions explain(WindowBatch batch) {
    return predict(batch);
  }

  /** The distinct reasons why these windows are unlike the training data. */
  default List<String> cautions(List<Window> windows) {
    return List.of();
  }

  /** The most bars that its encoders read past their look-back, where a symbol has them; or 0. */
  default int history() {
    return encoders().stream().mapToInt(CheckedEncoder::history).max().orElse(0);
  }

  /** Whether a window's answer depends on the other symbols of its date. */
  default boolean needsPeers() {
    return encoders().stream().anyMatch(encoder -> encoder.fitted().needsPeers());
  }

  /** The model that it corrects, if it is a baseline plus a correction. */
  default Optional<Pipeline> baseline() {
    return Optional.empty();
  }

  default List<CheckedEncoder> encoders() {
    return List.of();
  }
}
