package glad.tensor;

/**
 * Standardises the last axis (epsilon 1e-5), then scales and shifts each channel.
 *
 * @param gain [width]
 * @param bias [width]
 */
public record LayerNorm(Tensor gain, Tensor bias) {

  /** Declares {@code gain} (ones) and {@code bias} (zeros) in a scope. */
  public LayerNorm(Parameters scope, int width) {
    this(scope.filled("gain", 1, width), scope.filled("bias", 0, width));
  }

  public Tensor apply(Tensor x) {
    return Normalization.standardize(x, Axis.of(x.shape, -1)).values().mul(gain).add(bias);
  }
}
