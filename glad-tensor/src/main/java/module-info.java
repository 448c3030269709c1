import org.jspecify.annotations.NullMarked;

/** Float32 tensors, reverse-mode gradients, layers and optimisers. */
@NullMarked
module glad.tensor {
  requires static org.jspecify;

  exports glad.tensor;
  exports glad.tensor.kernel;

  uses glad.tensor.kernel.KernelsProvider;
}
