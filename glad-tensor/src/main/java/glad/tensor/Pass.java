package glad.tensor;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Whether a forward pass trains, and if so where its randomness comes from. */
public final class Pass {
  private static final Pass INFERENCE = new Pass(null);

  private final @Nullable RandomGenerator random;

  private Pass(@Nullable RandomGenerator random) {
    this.random = random;
  }

  /** Dropout is on, and batch normalisation uses the batch. */
  public static Pass training(RandomGenerator random) {
    return new Pass(random);
  }

  /** Nothing is random, and no row affects another. */
  public static Pass inference() {
    return INFERENCE;
  }

  public boolean isTraining() {
    return random != null;
  }

  /** The generator of a training pass. */
  public RandomGenerator random() {
    if (random == null) {
      throw new IllegalStateException("an inference pass has no randomness; check isTraining()");
    }
    return random;
  }
}
