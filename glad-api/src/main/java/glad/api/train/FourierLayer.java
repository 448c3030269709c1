package glad.api.train;

import glad.tensor.ComplexLinear;
import glad.tensor.Parameters;
import glad.tensor.Spectrum;
import glad.tensor.Tensor;

/**
 * CoST's seasonal branch: a Fourier transform over time, a complex affine map for each frequency,
 * and the inverse transform. Every output step sees the whole window, whose length is fixed.
 */
public final class FourierLayer {
  private final ComplexLinear perFrequency;

  public FourierLayer(Parameters scope, int in, int out, int length) {
    perFrequency = new ComplexLinear(scope, Spectrum.bins(length), in, out);
  }

  /** [batch, length, in] to [batch, length, out]. */
  public Tensor apply(Tensor x) {
    return perFrequency.apply(Spectrum.of(x)).inverse();
  }
}
