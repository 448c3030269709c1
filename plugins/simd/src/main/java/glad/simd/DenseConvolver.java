package glad.simd;

import static glad.simd.DenseTiles.COLUMNS;
import static glad.simd.DenseTiles.ROWS;

import glad.tensor.kernel.Convolver;
import glad.tensor.kernel.Taps;
import org.jspecify.annotations.Nullable;

/**
 * Convolves rows of two vectors. A tile stays in registers from its bias, through all its taps, to
 * its rectifier, and gets the bits that one product for each tap would give.
 */
final class DenseConvolver implements Convolver {
  private final Taps.Span[] spans;
  private final float[] weights;
  private final float leak;
  private final Convolver forFewRows;
  private final float[] biases = new float[ROWS * COLUMNS];
  private final int[] xOffsets;
  private final int[] weightOffsets;

  /** For each tile whose taps reach past an end of the sequence, its input with zeros there. */
  private final float[] @Nullable [] padded;

  DenseConvolver(
      Taps taps, float[] weights, float @Nullable [] bias, float leak, Convolver forFewRows) {
    spans = taps.spans().toArray(new Taps.Span[0]);
    this.weights = weights;
    this.leak = leak;
    this.forFewRows = forFewRows;
    for (int row = 0; bias != null && row < ROWS; row++) {
      System.arraycopy(bias, 0, biases, row * COLUMNS, COLUMNS);
    }
    xOffsets = new int[spans.length];
    weightOffsets = new int[spans.length];
    padded = new float[taps.steps() / ROWS + 1][];
  }

  @Override
  public void apply(int steps, float[] x, int xAt, float[] y, int yAt, boolean accumulate) {
    if (steps < ROWS) {
      forFewRows.apply(steps, x, xAt, y, yAt, accumulate);
      return;
    }
    int whole = steps - steps % ROWS;
    // The last tile steps back over rows that others will do, so it goes first and keeps its own.
    if (whole < steps) {
      int row = steps - ROWS;
      int done = (whole - row) * COLUMNS;
      float[] tail = new float[ROWS * COLUMNS];
      tile(
          row,
          steps,
          x,
          xAt,
          accumulate ? y : biases,
          accumulate ? yAt + row * COLUMNS : 0,
          tail,
          0);
      System.arraycopy(tail, done, y, yAt + whole * COLUMNS, tail.length - done);
    }
    for (int row = 0; row < whole; row += ROWS) {
      int at = yAt + row * COLUMNS;
      tile(row, steps, x, xAt, accumulate ? y : biases, accumulate ? at : 0, y, at);
    }
  }

  private void tile(
      int row, int steps, float[] x, int xAt, float[] start, int startAt, float[] y, int yAt) {
    int used = 0;
    int lowest = row;
    int highest = row;
    for (Taps.Span span : spans) {
      if (row < span.to() + span.count() && row + ROWS > span.to()) {
        int first = row - span.to() + span.from();
        lowest = Math.min(lowest, first);
        highest = Math.max(highest, first);
        xOffsets[used] = first * COLUMNS;
        weightOffsets[used++] = span.tap() * COLUMNS * COLUMNS;
      }
    }
    float[] input = x;
    int inputAt = xAt;
    if (lowest < 0 || highest + ROWS > steps) {
      input = padded((row + ROWS - 1) / ROWS, highest + ROWS - lowest);
      inputAt = -lowest * COLUMNS;
      int from = Math.max(0, lowest) * COLUMNS;
      int to = Math.min(steps, highest + ROWS) * COLUMNS;
      System.arraycopy(x, xAt + from, input, inputAt + from, to - from);
    }
    DenseTiles.ofTaps(
        used, input, inputAt, xOffsets, weights, weightOffsets, start, startAt, leak, y, yAt);
  }

  private float[] padded(int tile, int rows) {
    float[] own = padded[tile];
    if (own == null) {
      own = new float[rows * COLUMNS];
      padded[tile] = own;
    }
    return own;
  }
}
