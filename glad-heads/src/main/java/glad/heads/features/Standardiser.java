package glad.heads.features;

import glad.api.encode.Embeddings;
import glad.api.state.State;
import java.util.Arrays;

/**
 * Maps feature {@code j} to {@code (x - mean[j]) * factor[j]}. A feature that was constant on the
 * training rows has factor 0, so no later value of it has any effect.
 */
public record Standardiser(double[] mean, double[] factor) {
  /** A deviation this small beside the mean is float32 rounding. */
  private static final double ROUNDING = 2e-7;

  /** Gives each feature mean 0 and deviation 1 on these rows. */
  public static Standardiser of(Embeddings embeddings) {
    int rows = Math.max(1, embeddings.size());
    double[] mean = new double[embeddings.width()];
    for (int row = 0; row < embeddings.size(); row++) {
      float[] values = embeddings.sharedRow(row);
      for (int j = 0; j < mean.length; j++) {
        mean[j] += values[j];
      }
    }
    Arrays.setAll(mean, j -> mean[j] / rows);
    double[] squares = new double[mean.length];
    for (int row = 0; row < embeddings.size(); row++) {
      float[] values = embeddings.sharedRow(row);
      for (int j = 0; j < mean.length; j++) {
        double centred = values[j] - mean[j];
        squares[j] += centred * centred;
      }
    }
    double[] factor = new double[mean.length];
    for (int j = 0; j < mean.length; j++) {
      if (!Double.isFinite(mean[j])) {
        throw new IllegalArgumentException("feature " + j + " of an embedding is not finite");
      }
      double deviation = Math.sqrt(squares[j] / rows);
      factor[j] = deviation > ROUNDING * Math.abs(mean[j]) ? 1 / deviation : 0;
    }
    return new Standardiser(mean, factor);
  }

  public static Standardiser restore(State state) {
    return new Standardiser(state.doubles("mean"), state.doubles("factor"));
  }

  public State state() {
    return State.builder().put("mean", mean).put("factor", factor).build();
  }

  public int width() {
    return mean.length;
  }

  /** Centres the features but keeps their sizes. */
  public Standardiser centringOnly() {
    return new Standardiser(mean, Arrays.stream(factor).map(Math::signum).toArray());
  }

  /** The standardised features followed by a constant 1, which carries a model's intercept. */
  public float[] apply(float[] embedding) {
    if (embedding.length != mean.length) {
      throw new IllegalArgumentException(
          "the head was fitted on " + mean.length + " features, but got " + embedding.length);
    }
    float[] scaled = new float[mean.length + 1];
    for (int j = 0; j < mean.length; j++) {
      scaled[j] = (float) ((embedding[j] - mean[j]) * factor[j]);
    }
    scaled[mean.length] = 1;
    return scaled;
  }
}
