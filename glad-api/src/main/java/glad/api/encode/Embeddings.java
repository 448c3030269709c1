package glad.api.encode;

import java.util.Arrays;

/** One vector per window, {@code [rows][width]}. The arrays are shared: nobody writes to them. */
public final class Embeddings {
  private final float[][] rows;
  private final int width;

  private Embeddings(float[][] rows, int width) {
    this.rows = rows;
    this.width = width;
  }

  /** Takes the arrays over without copying them. */
  public static Embeddings wrap(float[][] rows, int width) {
    for (float[] row : rows) {
      if (row.length != width) {
        throw new IllegalArgumentException(
            "an embedding has " + row.length + " values instead of " + width);
      }
    }
    return new Embeddings(rows, width);
  }

  public int size() {
    return rows.length;
  }

  public int width() {
    return width;
  }

  public float[] sharedRow(int row) {
    return rows[row];
  }

  public Embeddings select(int[] selected) {
    return new Embeddings(
        Arrays.stream(selected).mapToObj(row -> rows[row]).toArray(float[][]::new), width);
  }
}
