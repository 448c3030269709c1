package glad.tensor;

/**
 * Standardises each channel (the last axis) over all other axes, then scales and shifts it.
 *
 * <p>Training uses the batch's statistics and, unless the parameters are frozen, moves the running
 * ones a tenth of the way towards them. Inference uses the running ones alone.
 */
public final class BatchNorm {
  private static final float MOMENTUM = 0.1f;

  private final Tensor gain;
  private final Tensor bias;
  private final Tensor mean;
  private final Tensor variance;

  /** Declares {@code gain} and {@code bias}, and the buffers {@code mean} and {@code variance}. */
  public BatchNorm(Parameters scope, int width) {
    gain = scope.filled("gain", 1, width);
    bias = scope.filled("bias", 0, width);
    mean = scope.buffer("mean", 0, width);
    variance = scope.buffer("variance", 1, width);
  }

  public Tensor apply(Tensor x, Pass pass) {
    int width = gain.size();
    if (x.size(-1) != width) {
      throw Shapes.mismatch("normalise", x.shape, gain.shape);
    }
    int count = x.size() / width;
    // One value has no spread: standardising it would erase it.
    if (!pass.isTraining() || count < 2) {
      return x.sub(mean).mul(gain.div(variance.add(Normalization.EPSILON).sqrt())).add(bias);
    }
    Normalization.Standardized batch = Normalization.standardize(x, new Axis(1, count, width));
    if (gain.requiresGradient()) {
      float[] means = mean.data();
      float[] variances = variance.data();
      float unbiased = (float) (count / (count - 1.0));
      for (int c = 0; c < width; c++) {
        means[c] += MOMENTUM * (batch.means()[c] - means[c]);
        variances[c] += MOMENTUM * (batch.variances()[c] * unbiased - variances[c]);
      }
    }
    return batch.values().mul(gain).add(bias);
  }
}
