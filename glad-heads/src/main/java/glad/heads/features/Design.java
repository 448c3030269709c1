package glad.heads.features;

import glad.api.encode.Embeddings;
import glad.api.head.Examples;
import java.util.Arrays;

/**
 * The design matrix: standardised training rows, each ending in a constant 1.
 *
 * @param rows {@code [rows][width + 1]}; shared, so nobody writes to them
 */
public record Design(Standardiser standardiser, float[][] rows) {

  /** The standardised rows, which all trials and heads on these examples share. */
  public static Design of(Examples examples) {
    return examples.derived(
        Design.class, all -> scaled(all.embeddings(), Standardiser.of(all.embeddings())));
  }

  public static Design scaled(Embeddings embeddings, Standardiser standardiser) {
    float[][] rows = new float[embeddings.size()][];
    float[] values = new float[embeddings.width()];
    for (int row = 0; row < rows.length; row++) {
      embeddings.copyRow(row, values, 0);
      rows[row] = standardiser.apply(values);
    }
    return new Design(standardiser, rows);
  }

  /** The given rows, which stay shared. */
  public float[][] select(int[] selected) {
    return Arrays.stream(selected).mapToObj(row -> rows[row]).toArray(float[][]::new);
  }

  /** The features, without the constant. */
  public int width() {
    return standardiser.width();
  }
}
