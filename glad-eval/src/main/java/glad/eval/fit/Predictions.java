package glad.eval.fit;

import java.util.Arrays;

/** A pipeline's output, {@code [rows, width]} flattened. Each kind of study names the columns. */
public record Predictions(double[] values, int width) {
  public static Predictions blank(int rows, int width) {
    return new Predictions(new double[Math.multiplyExact(rows, width)], width);
  }

  public void setRows(int first, Predictions rows) {
    System.arraycopy(rows.values, 0, values, first * width, rows.values.length);
  }

  public void setRows(int[] positions, Predictions rows) {
    for (int i = 0; i < positions.length; i++) {
      System.arraycopy(rows.values, i * width, values, positions[i] * width, width);
    }
  }

  public int size() {
    return values.length / width;
  }

  public double get(int i, int column) {
    return values[i * width + column];
  }

  public double[] row(int i) {
    return Arrays.copyOfRange(values, i * width, (i + 1) * width);
  }
}
