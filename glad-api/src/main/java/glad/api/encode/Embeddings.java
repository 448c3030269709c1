package glad.api.encode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One vector per window, {@code [rows][width]}. */
public final class Embeddings {
  private final float[][] rows;
  private final int width;

  /** The copies that {@link #sharedRow} has handed out, if the rows are {@link #guarded}. */
  private final float @Nullable [] @Nullable [] lent;

  private Embeddings(float[][] rows, int width, boolean guarded) {
    this.lent = guarded ? new float[rows.length][] : null;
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
    return new Embeddings(rows, width, false);
  }

  public int size() {
    return rows.length;
  }

  public int width() {
    return width;
  }

  /**
   * One row, to be read only; the same array on every call. In the rows that a head is given it is
   * a copy, made on the first call and kept, so {@link #copyRow} needs less memory.
   */
  public float[] sharedRow(int row) {
    if (lent == null) {
      return rows[row];
    }
    float[] copy = lent[row];
    if (copy == null) {
      copy = rows[row].clone();
      lent[row] = copy;
    }
    return copy;
  }

  /** Writes one row into {@code into}, from index {@code at}. */
  public void copyRow(int row, float[] into, int at) {
    System.arraycopy(rows[row], 0, into, at, width);
  }

  /** For the host: the same rows, in a view through which they cannot be changed. */
  public Embeddings guarded() {
    return new Embeddings(rows, width, true);
  }

  public Embeddings select(int[] selected) {
    return new Embeddings(
        Arrays.stream(selected).mapToObj(this::current).toArray(float[][]::new),
        width,
        lent != null);
  }

  private float[] current(int row) {
    float[] copy = lent == null ? null : lent[row];
    return copy == null ? rows[row] : copy;
  }
}
