package glad.heads.features;

import glad.tensor.kernel.RowKernels;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A matrix whose rows lie end to end, {@link #HEIGHT} to an array, each padded with zeros to a
 * {@link #stride}. A pass over separate rows takes twice as long, since the processor cannot fetch
 * ahead. Nobody writes to the arrays.
 */
public record Blocks(float[][] arrays, int rows, int columns) {
  public static final int HEIGHT = 128;

  public static Blocks of(int rows, int columns, IntFunction<float[]> row) {
    Blocks blocks = new Blocks(new float[(rows + HEIGHT - 1) / HEIGHT][], rows, columns);
    int stride = blocks.stride();
    for (int block = 0; block < blocks.arrays.length; block++) {
      float[] array = new float[blocks.height(block) * stride];
      for (int i = 0; i < blocks.height(block); i++) {
        System.arraycopy(row.apply(block * HEIGHT + i), 0, array, i * stride, columns);
      }
      blocks.arrays[block] = array;
    }
    return blocks;
  }

  public int stride() {
    return RowKernels.padded(columns);
  }

  /** The rows in one array. */
  public int height(int block) {
    return Math.min(HEIGHT, rows - block * HEIGHT);
  }

  /** The array that holds a row, from index {@link #start}. */
  public float[] array(int row) {
    return arrays[row / HEIGHT];
  }

  public int start(int row) {
    return row % HEIGHT * stride();
  }

  public float get(int row, int column) {
    return array(row)[start(row) + column];
  }

  /** A copy of one row. */
  public float[] row(int row) {
    return Arrays.copyOfRange(array(row), start(row), start(row) + columns);
  }

  /** The given rows. The first so many, which is what a dated split asks for, are not copied. */
  public Blocks select(int[] selected) {
    return IntStream.range(0, selected.length).allMatch(i -> selected[i] == i)
        ? new Blocks(
            Arrays.copyOf(arrays, (selected.length + HEIGHT - 1) / HEIGHT),
            selected.length,
            columns)
        : of(selected.length, columns, i -> row(selected[i]));
  }
}
