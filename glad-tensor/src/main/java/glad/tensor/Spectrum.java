package glad.tensor;

import glad.tensor.kernel.Elementary;
import java.util.Arrays;

/**
 * The discrete Fourier transform of real sequences along time: {@code X[f] = Σ x[t] exp(-2πi f t /
 * length)} for f from 0 to {@code length / 2}. It is a matrix product, so any length works, at a
 * cost that grows with its square.
 *
 * @param real [batch, bin, channel]
 * @param imaginary [batch, bin, channel]
 * @param length the number of time steps that the bins stand for
 */
public record Spectrum(Tensor real, Tensor imaginary, int length) {
  /** Below this amplitude a phase is noise, and its gradient would be enormous. */
  private static final double FAINTEST = 1e-6;

  public Spectrum {
    Shapes.requireSequences(real);
    if (!Arrays.equals(real.shape, imaginary.shape) || length < 1 || real.size(1) != bins(length)) {
      throw new IllegalArgumentException(
          real + " and " + imaginary + " are no spectrum of " + length + " steps");
    }
  }

  /** The number of frequencies of a sequence of this length. */
  public static int bins(int length) {
    return length / 2 + 1;
  }

  /** Transforms [batch, time, channel]. */
  public static Spectrum of(Tensor x) {
    Shapes.requireSequences(x);
    int length = x.size(1);
    return new Spectrum(
        basis(length, false, false).matmul(x), basis(length, true, false).matmul(x), length);
  }

  /** Back to [batch, time, channel], ignoring imaginary parts at frequency zero and Nyquist. */
  public Tensor inverse() {
    return basis(length, false, true)
        .transposedMatmul(real)
        .add(basis(length, true, true).transposedMatmul(imaginary));
  }

  /** Multiplies by real factors that broadcast to [batch, bin, channel], keeping phases. */
  public Spectrum scale(Tensor factors) {
    return new Spectrum(real.mul(factors), imaginary.mul(factors), length);
  }

  /** The modulus of each bin. Below 1e-6 it has no gradient. */
  public Tensor amplitude() {
    float[] re = real.data();
    float[] im = imaginary.data();
    float[] y = Workspace.take(real.size());
    for (int i = 0; i < real.size(); i++) {
      y[i] = (float) Math.sqrt(power(re[i], im[i]));
    }
    return polar(y, false);
  }

  /** The angle of each bin, in (-π, π]. Below amplitude 1e-6 it is 0 and has no gradient. */
  public Tensor phase() {
    float[] re = real.data();
    float[] im = imaginary.data();
    float[] y = Workspace.take(real.size());
    for (int i = 0; i < real.size(); i++) {
      y[i] = power(re[i], im[i]) < FAINTEST * FAINTEST ? 0 : Elementary.atan2(im[i], re[i]);
    }
    return polar(y, true);
  }

  /** The gradient of amplitude is (re, im) / amplitude; that of phase, (-im, re) / amplitude². */
  private Tensor polar(float[] y, boolean phase) {
    return Tensor.result(
        y,
        real.shape,
        dy -> {
          float[] re = real.data();
          float[] im = imaginary.data();
          float[] dRe = Workspace.take(real.size());
          for (int i = 0; i < real.size(); i++) {
            double power = power(re[i], im[i]);
            double scale = power < FAINTEST * FAINTEST ? 0 : dy[i] / (phase ? power : y[i]);
            dRe[i] = (float) (scale * (phase ? -im[i] : re[i]));
            dy[i] = (float) (scale * (phase ? re[i] : im[i]));
          }
          real.node().add(dRe);
          imaginary.node().pass(dy);
        },
        real,
        imaginary);
  }

  private static double power(double re, double im) {
    return re * re + im * im;
  }

  /** [bin, time] of cosines or negated sines; for the inverse, weighted by each bin's share. */
  private static Tensor basis(int length, boolean sine, boolean inverse) {
    double[] wave = new double[length];
    for (int t = 0; t < length; t++) {
      double angle = 2 * Math.PI * t / length;
      double value = sine ? -StrictMath.sin(angle) : StrictMath.cos(angle);
      // Exact zeros keep the real bins real.
      wave[t] = Math.abs(value) < 1e-12 ? 0 : value;
    }
    int[] shape = {bins(length), length};
    float[] basis = Workspace.take(Shapes.size(shape));
    for (int f = 0; f < shape[0]; f++) {
      double share = !inverse ? 1 : (f == 0 || 2 * f == length ? 1.0 : 2.0) / length;
      int turn = 0;
      for (int t = 0; t < length; t++) {
        basis[f * length + t] = (float) (share * wave[turn]);
        turn += turn + f < length ? f : f - length;
      }
    }
    return Tensor.result(basis, shape, dy -> {});
  }
}
