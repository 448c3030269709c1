package glad.eval.explain;

import glad.api.encode.Embeddings;
import glad.api.series.Window;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Training embeddings, standardised so that no one feature decides what is near. */
public final class NeighbourIndex {
  private final Embeddings points;
  private final List<? extends Window> windows;
  private final double[] mean;
  private final double[] scale;

  /** A training row, and its root mean square distance from a query. */
  public record Near(int index, double distance) {}

  public NeighbourIndex(Embeddings points, List<? extends Window> windows) {
    this.points = points;
    this.windows = windows;
    mean = new double[points.width()];
    scale = new double[points.width()];
    float[] point = new float[points.width()];
    for (int row = 0; row < points.size(); row++) {
      points.copyRow(row, point, 0);
      for (int i = 0; i < mean.length; i++) {
        double step = point[i] - mean[i];
        mean[i] += step / (row + 1);
        scale[i] += step * (point[i] - mean[i]);
      }
    }
    for (int i = 0; i < scale.length; i++) {
      scale[i] = scale[i] > 0 ? Math.sqrt(points.size() / scale[i]) : 0;
    }
  }

  /** Measures distances on another index's {@link #scale}. */
  public NeighbourIndex(Embeddings points, List<? extends Window> windows, double[] scale) {
    this(points, windows);
    System.arraycopy(scale, 0, this.scale, 0, this.scale.length);
  }

  /** What each value of an embedding is multiplied by. */
  public double[] scale() {
    return scale.clone();
  }

  double[] standardise(float[] embedding) {
    double[] standard = new double[mean.length];
    Arrays.setAll(standard, i -> (embedding[i] - mean[i]) * scale[i]);
    return standard;
  }

  /**
   * Up to {@code count} rows, nearest first, in time linear in the rows. None overlaps the query or
   * a nearer one, since a window shifted by one bar is a copy and not a second example.
   */
  public List<Near> nearest(float[] embedding, Window query, int count) {
    return nearest(embedding, query, count, row -> true);
  }

  /** The same, among the allowed rows. */
  public List<Near> nearest(float[] embedding, Window query, int count, IntPredicate allowed) {
    double[] squares = new double[points.size()];
    float[] point = new float[points.width()];
    for (int row = 0; row < squares.length; row++) {
      points.copyRow(row, point, 0);
      double sum = 0;
      for (int i = 0; i < point.length; i++) {
        double difference = (point[i] - embedding[i]) * scale[i];
        sum += difference * difference;
      }
      squares[row] = allowed.test(row) ? sum : Double.NaN;
    }
    List<Near> nearest = new ArrayList<>();
    Window excluded = query;
    while (nearest.size() < count) {
      int best = -1;
      for (int row = 0; row < squares.length; row++) {
        if (!Double.isNaN(squares[row]) && windows.get(row).overlaps(excluded)) {
          squares[row] = Double.NaN;
        } else if (!Double.isNaN(squares[row]) && (best < 0 || squares[row] < squares[best])) {
          best = row;
        }
      }
      if (best < 0) {
        break;
      }
      nearest.add(new Near(best, Math.sqrt(squares[best] / mean.length)));
      excluded = windows.get(best);
    }
    return nearest;
  }
}
