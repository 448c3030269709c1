package glad.heads.features;

import glad.api.encode.Embeddings;
import glad.api.encode.Standardiser;
import glad.api.head.Examples;

/**
 * The design matrix: standardised training rows, each ending in a constant 1.
 *
 * @param rows {@code [rows, width + 1]}
 */
public record DesignMatrix(Standardiser standardiser, Blocks rows) {

  /** The standardised rows, which all trials and heads on these examples share. */
  public static DesignMatrix of(Examples examples) {
    return examples.derived(
        DesignMatrix.class, all -> scaled(all.embeddings(), Standardiser.of(all.embeddings())));
  }

  public static DesignMatrix scaled(Embeddings embeddings, Standardiser standardiser) {
    float[] values = new float[embeddings.width()];
    float[] scaled = new float[values.length + 1];
    return new DesignMatrix(
        standardiser,
        Blocks.of(
            embeddings.size(),
            scaled.length,
            row -> {
              embeddings.copyRow(row, values, 0);
              standardiser.apply(values, scaled);
              return scaled;
            }));
  }

  /** The features, without the constant. */
  public int width() {
    return standardiser.width();
  }
}
