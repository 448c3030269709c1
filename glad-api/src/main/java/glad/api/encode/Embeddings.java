package glad.api.encode;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One vector per window, {@code [rows][width]}. */
public final class Embeddings {
  private final int size;
  private final int width;
  private final Rows rows;

  /** What {@link #sharedRow} hands out: the wrapped arrays, or else copies, made on demand. */
  private float @Nullable [] @Nullable [] shared;

  /** Writes one row into an array, from index {@code at}. */
  public interface Rows {
    void copy(int row, float[] into, int at);
  }

  private Embeddings(int size, int width, Rows rows) {
    this.size = size;
    this.width = width;
    this.rows = rows;
  }

  /** Rows that are written only when they are read, straight to where they are needed. */
  public static Embeddings onDemand(int size, int width, Rows rows) {
    return new Embeddings(size, width, rows);
  }

  /** Takes the arrays over without copying them. */
  public static Embeddings wrap(float[][] rows, int width) {
    for (float[] row : rows) {
      if (row.length != width) {
        throw new IllegalArgumentException(
            "an embedding has " + row.length + " values instead of " + width);
      }
    }
    Embeddings wrapped =
        new Embeddings(
            rows.length, width, (row, into, at) -> System.arraycopy(rows[row], 0, into, at, width));
    wrapped.shared = rows;
    return wrapped;
  }

  /**
   * For the host: takes over at least one block of rows, {@code [rows, width]} flattened. All but
   * the last are equally long. Rows that lie end to end are read several times sooner.
   */
  public static Embeddings ofBlocks(float[][] blocks, int width) {
    int height = blocks[0].length / width;
    return new Embeddings(
        (blocks.length - 1) * height + blocks[blocks.length - 1].length / width,
        width,
        (row, into, at) ->
            System.arraycopy(blocks[row / height], row % height * width, into, at, width));
  }

  /** A view of at least one set of embeddings of the same rows, side by side. */
  public static Embeddings sideBySide(List<Embeddings> parts) {
    Embeddings[] all = parts.toArray(new Embeddings[0]);
    if (all.length == 1) {
      return all[0];
    }
    return new Embeddings(
        all[0].size,
        parts.stream().mapToInt(Embeddings::width).sum(),
        (row, into, at) -> {
          int next = at;
          for (Embeddings part : all) {
            part.copyRow(row, into, next);
            next += part.width;
          }
        });
  }

  public int size() {
    return size;
  }

  public int width() {
    return width;
  }

  /**
   * One row, to be read only; the same array on every call. Unless it was {@linkplain #wrap
   * wrapped} it is a copy, made on the first call and kept, so {@link #copyRow} needs less memory.
   */
  public synchronized float[] sharedRow(int row) {
    if (shared == null) {
      shared = new float[size][];
    }
    float[] own = shared[row];
    if (own == null) {
      own = row(row);
      shared[row] = own;
    }
    return own;
  }

  /** A new copy of one row. */
  public float[] row(int row) {
    float[] copy = new float[width];
    rows.copy(row, copy, 0);
    return copy;
  }

  /** Writes one row into {@code into}, from index {@code at}. */
  public void copyRow(int row, float[] into, int at) {
    rows.copy(row, into, at);
  }

  /** A new copy of all rows, {@code [rows, width]} flattened. */
  public float[] flat() {
    float[] values = new float[Math.multiplyExact(size, width)];
    for (int row = 0; row < size; row++) {
      rows.copy(row, values, row * width);
    }
    return values;
  }

  /** For the host: the same rows, in a view through which they cannot be changed. */
  public Embeddings guarded() {
    return new Embeddings(size, width, rows);
  }

  /** The given rows. Those that {@link #sharedRow} has handed out are taken as they now are. */
  public synchronized Embeddings select(int[] selected) {
    int[] picked = selected.clone();
    Arrays.stream(picked).forEach(row -> Objects.checkIndex(row, size));

    if (shared == null) {
      return new Embeddings(
          picked.length, width, (row, into, at) -> rows.copy(picked[row], into, at));
    }
    return wrap(Arrays.stream(picked).mapToObj(this::sharedRow).toArray(float[][]::new), width);
  }
}
