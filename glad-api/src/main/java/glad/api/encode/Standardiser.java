package glad.api.encode;

import glad.api.state.State;
import java.util.Arrays;

/**
 * Maps feature {@code j} to {@code (x - mean[j]) * factor[j]}. A feature that was constant on the
 * training rows has factor 0, so no later value of it has any effect.
 *
 * <p>Experimental: it may change in a later release.
 *
 * @param reach how far from its mean each feature may lie, in its own units
 */
public record Standardiser(double[] mean, double[] factor, double[] reach) {
  /** A feature may lie this many deviations out even if no training row did. */
  private static final double LEAST_REACH = 5;

  /** A deviation this small beside the mean is float32 rounding. */
  private static final double ROUNDING = 2e-7;

  /** Gives each feature mean 0 and deviation 1 on these rows. */
  public static Standardiser of(Embeddings embeddings) {
    int rows = Math.max(1, embeddings.size());
    double[] mean = new double[embeddings.width()];
    float[] values = new float[mean.length];
    for (int row = 0; row < embeddings.size(); row++) {
      embeddings.copyRow(row, values, 0);
      for (int j = 0; j < mean.length; j++) {
        mean[j] += values[j];
      }
    }
    Arrays.setAll(mean, j -> mean[j] / rows);
    double[] squares = new double[mean.length];
    double[] reach = new double[mean.length];
    for (int row = 0; row < embeddings.size(); row++) {
      embeddings.copyRow(row, values, 0);
      for (int j = 0; j < mean.length; j++) {
        double centred = values[j] - mean[j];
        squares[j] += centred * centred;
        reach[j] = Math.abs(centred) > reach[j] ? Math.abs(centred) : reach[j];
      }
    }
    double[] factor = new double[mean.length];
    for (int j = 0; j < mean.length; j++) {
      if (!Double.isFinite(mean[j])) {
        throw new IllegalArgumentException("feature " + j + " of an embedding is not finite");
      }
      double deviation = Math.sqrt(squares[j] / rows);
      factor[j] = deviation > ROUNDING * Math.abs(mean[j]) ? 1 / deviation : 0;
      reach[j] = Math.max(reach[j], LEAST_REACH * deviation);
    }
    return new Standardiser(mean, factor, reach);
  }

  public static Standardiser restore(State state) {
    return new Standardiser(state.doubles("mean"), state.doubles("factor"), state.doubles("reach"));
  }

  public State state() {
    return State.builder().put("mean", mean).put("factor", factor).put("reach", reach).build();
  }

  public int width() {
    return mean.length;
  }

  /** Centres the features but keeps their sizes. */
  public Standardiser centringOnly() {
    return new Standardiser(mean, Arrays.stream(factor).map(Math::signum).toArray(), reach);
  }

  /** The standardised features followed by a constant 1, which carries a model's intercept. */
  public float[] apply(float[] embedding) {
    float[] scaled = blank(embedding);
    apply(embedding, scaled);
    return scaled;
  }

  /** The same, into an array that is one longer than the embedding. */
  public void apply(float[] embedding, float[] scaled) {
    for (int j = 0; j < mean.length; j++) {
      scaled[j] = (float) ((embedding[j] - mean[j]) * factor[j]);
    }
    scaled[mean.length] = 1;
  }

  /**
   * As {@link #apply}, with each feature held within its reach, which changes no training row. A
   * feature that barely moved in training, such as the gap of an index whose opens were once copied
   * from its closes, can later lie thousands of deviations out.
   */
  public float[] applyWithinReach(float[] embedding) {
    float[] scaled = blank(embedding);
    for (int j = 0; j < mean.length; j++) {
      double value = (embedding[j] - mean[j]) * factor[j];
      double limit = reach[j] * factor[j];
      scaled[j] = (float) (Math.abs(value) > limit ? Math.copySign(limit, value) : value);
    }
    scaled[mean.length] = 1;
    return scaled;
  }

  private float[] blank(float[] embedding) {
    if (embedding.length != mean.length) {
      throw new IllegalArgumentException(
          "the head was fitted on " + mean.length + " features, but got " + embedding.length);
    }
    return new float[mean.length + 1];
  }
}
