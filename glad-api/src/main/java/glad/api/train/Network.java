package glad.api.train;

import glad.tensor.Pass;
import glad.tensor.Tensor;

/** Layers with their weights. Built on frozen parameters, it is safe to use from many threads. */
@FunctionalInterface
public interface Network {
  /**
   * One vector per step, [batch, ⌈time / stride⌉, width]. In an inference pass no bit of a row may
   * depend on the other rows. Only training batches are padded.
   */
  Tensor apply(Batch batch, Pass pass);
}
