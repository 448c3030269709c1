package glad.api.head;

import glad.api.Component;
import glad.api.Kind;
import glad.api.state.State;
import java.util.random.RandomGenerator;

/** Learns to predict outcomes from embeddings. */
@Component(Kind.HEAD)
public interface Head {
  /** What a head can predict. */
  enum Task {
    CLASSIFICATION,
    REGRESSION
  }

  default boolean supports(Task task) {
    return task == Task.CLASSIFICATION;
  }

  /** Whether {@link #fit} ignores its generator, so that one fit can serve every seed. */
  default boolean deterministic() {
    return false;
  }

  /**
   * Checks that this machine can train the head, as when it needs a native library. The host calls
   * it before any training, and never just to predict.
   *
   * @throws glad.api.InputException with the remedy, if it cannot
   */
  default void checkAvailable() {}

  /**
   * About how much heap a fit on so many rows of this width needs: by default two copies of them.
   */
  default long expectedBytes(int rows, int width) {
    return 2L * rows * width * Float.BYTES;
  }

  /**
   * Learns from these rows alone, scaling and calibration included. Some classes, or all but one,
   * may have no rows.
   */
  FittedHead fit(Examples examples, RandomGenerator random);

  FittedHead restore(State state);
}
