package glad.tensor;

/**
 * A complex affine map of the channels, different for each frequency: {@code Y[f] = X[f] A[f] +
 * b[f]}. Weights are [bin, in, out] and biases [bin, out].
 */
public record ComplexLinear(
    Tensor realWeight, Tensor imaginaryWeight, Tensor realBias, Tensor imaginaryBias) {

  /** Declares the four tensors in a scope, uniform within ±1/√(in · out). */
  public ComplexLinear(Parameters scope, int bins, int in, int out) {
    this(
        scope.uniform("realWeight", bound(in, out), bins, in, out),
        scope.uniform("imaginaryWeight", bound(in, out), bins, in, out),
        scope.uniform("realBias", bound(in, out), bins, out),
        scope.uniform("imaginaryBias", bound(in, out), bins, out));
  }

  public Spectrum apply(Spectrum x) {
    Tensor re = x.real().transpose(0, 1);
    Tensor im = x.imaginary().transpose(0, 1);
    return new Spectrum(
        re.matmul(realWeight).sub(im.matmul(imaginaryWeight)).transpose(0, 1).add(realBias),
        re.matmul(imaginaryWeight).add(im.matmul(realWeight)).transpose(0, 1).add(imaginaryBias),
        x.length());
  }

  private static double bound(int in, int out) {
    return 1 / Math.sqrt((double) in * out);
  }
}
