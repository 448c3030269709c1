package glad.tensor;

import org.jspecify.annotations.Nullable;

/**
 * A dilated convolution over time: [batch, time, in] to [batch, time, out].
 *
 * @param weight [kernel, in, out], earliest tap first
 * @param gain [out] for weight normalisation, where each output channel uses {@code gain * weight /
 *     ‖weight‖}; or null to use the weight as it is
 * @param bias [out], or null for none
 */
public record Conv1d(
    Tensor weight, @Nullable Tensor gain, @Nullable Tensor bias, int dilation, Padding padding) {

  /** Declares {@code weight} and {@code bias} in a scope, uniform within ±1/√(kernel · in). */
  public Conv1d(Parameters scope, int in, int out, int kernel, int dilation, Padding padding) {
    this(
        scope.uniform("weight", 1 / Math.sqrt((double) kernel * in), kernel, in, out),
        null,
        scope.uniform("bias", 1 / Math.sqrt((double) kernel * in), out),
        dilation,
        padding);
  }

  /** Also declares a {@code gain}, which starts at the weight's norm. */
  public static Conv1d weightNormalized(
      Parameters scope, int in, int out, int kernel, int dilation, Padding padding) {
    Conv1d plain = new Conv1d(scope, in, out, kernel, dilation, padding);
    float[] norms = plain.weight.detach().reshape(-1, out).square().sum(0).sqrt().toArray();
    return new Conv1d(plain.weight, scope.of("gain", norms, out), plain.bias, dilation, padding);
  }

  public Tensor apply(Tensor x) {
    return apply(x, Activation.NONE);
  }

  /** The same values as activating {@link #apply(Tensor)}, sooner. */
  public Tensor apply(Tensor x, Activation activation) {
    Tensor taps =
        gain == null
            ? weight
            : weight.reshape(-1, weight.size(-1)).normalize(0).mul(gain).reshape(weight.shape);
    return Convolution.overTime(x, taps, bias, dilation, padding, activation);
  }
}
