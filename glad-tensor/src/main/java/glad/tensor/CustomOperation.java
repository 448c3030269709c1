package glad.tensor;

import java.util.Arrays;

/** Lets a plugin add an operation that the built-in ones cannot express. */
public final class CustomOperation {

  /** The derivative of a custom operation. Verify it with {@link GradientCheck}. */
  @FunctionalInterface
  public interface Derivative {
    /**
     * Turns the result's gradient into those of the inputs.
     *
     * @param outputGradient the loss's gradient for each value of the result
     * @param inputGradients one array of zeros per input, to be filled with that input's gradient
     */
    void propagate(float[] outputGradient, float[][] inputGradients);
  }

  private CustomOperation() {}

  /**
   * Records values that the caller computed from {@code inputs}, read with {@link Tensor#toArray}.
   * The result takes over the array.
   */
  public static Tensor result(
      float[] values, int[] shape, Derivative derivative, Tensor... inputs) {
    Tensor[] sources = inputs.clone();
    return Tensor.result(
        values,
        Tensor.wrap(values, shape).shape,
        dy -> {
          float[][] gradients =
              Arrays.stream(sources).map(x -> new float[x.size()]).toArray(float[][]::new);
          derivative.propagate(Arrays.copyOf(dy, values.length), gradients);
          for (int i = 0; i < sources.length; i++) {
            sources[i].node().add(Workspace.copy(gradients[i], sources[i].size()));
          }
        },
        sources);
  }
}
