package glad.api.train;

import glad.tensor.Tensor;

/** A loss during one fit. It owns its weights and its state, such as a projection and a queue. */
@FunctionalInterface
public interface Objective {
  /**
   * A single value to minimise; a constant if the step offers nothing to contrast. It is also
   * called on held-out rows, with no {@link #afterStep}, so leave lasting changes to that method.
   * Tensors expire with the step: hold on to arrays, or to {@link Tensor#keep}.
   */
  Tensor loss(Step step);

  /** Called once the optimiser has acted on the latest {@link #loss}. */
  default void afterStep() {}
}
