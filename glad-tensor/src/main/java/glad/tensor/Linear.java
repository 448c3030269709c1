package glad.tensor;

import org.jspecify.annotations.Nullable;

/**
 * An affine map of the last axis: [..., in] to [..., out].
 *
 * @param weight [in, out]
 * @param bias [out], or null for none
 */
public record Linear(Tensor weight, @Nullable Tensor bias) {

  /** Declares {@code weight} and {@code bias} in a scope, uniform within ±1/√in. */
  public Linear(Parameters scope, int in, int out) {
    this(
        scope.uniform("weight", 1 / Math.sqrt(in), in, out),
        scope.uniform("bias", 1 / Math.sqrt(in), out));
  }

  /** Declares only a {@code weight}. */
  public static Linear withoutBias(Parameters scope, int in, int out) {
    return new Linear(scope.uniform("weight", 1 / Math.sqrt(in), in, out), null);
  }

  public Tensor apply(Tensor x) {
    return apply(x, Activation.NONE);
  }

  /** The same values as activating {@link #apply(Tensor)}, sooner. */
  public Tensor apply(Tensor x, Activation activation) {
    return Convolution.linear(x, weight, bias, activation);
  }
}
