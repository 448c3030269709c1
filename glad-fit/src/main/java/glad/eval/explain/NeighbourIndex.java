package glad.eval.explain;

import glad.api.encode.Embeddings;
import glad.api.series.Window;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Training embeddings, standardised so that no one feature decides what is near. */
public final class NeighbourIndex {
  private final Embeddings points;
  private final List<? extends Window> windows;
  private final double[] mean;
  private final double[] scale;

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

  /** Up to {@code count} rows as {@link Nearest#pick} has them. None overlaps the query. */
  public List<Nearest> nearest(float[] embedding, Window query, int count) {
    return nearest(embedding, query, count, row -> true);
  }

  /** The same, among the allowed rows. */
  public List<Nearest> nearest(float[] embedding, Window query, int count, IntPredicate allowed) {
    return Nearest.pick(
        Nearest.meanSquares(points, embedding, scale),
        count,
        row -> allowed.test(row) && !windows.get(row).overlaps(query),
        (one, other) -> windows.get(one).overlaps(windows.get(other)));
  }
}
