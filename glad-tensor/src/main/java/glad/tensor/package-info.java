/**
 * Float32 tensors with gradients, layers and an optimiser. Each operation keeps its derivative
 * beside it.
 */
package glad.tensor;
