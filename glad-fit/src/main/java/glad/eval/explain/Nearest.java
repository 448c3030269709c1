package glad.eval.explain;

import glad.api.encode.Embeddings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A window that was picked for being near a query.
 *
 * @param index its place among the candidates
 * @param distance a root mean square
 */
public record Nearest(int index, double distance) {

  /** Points that are summed together, since each addition waits for the one before it. */
  private static final int ABREAST = 4;

  /** Tells whether two candidates share a bar. */
  public interface Overlap {
    boolean test(int one, int other);
  }

  /**
   * Up to {@code count} candidates, nearest first and the earlier of equals. None overlaps a nearer
   * one, since a window shifted by one bar is a copy and not a second example.
   *
   * @param squares each candidate's mean squared distance, or NaN to leave it out; it is
   *     overwritten
   * @param allowed is asked only about the few candidates that might be picked
   */
  public static List<Nearest> pick(
      double[] squares, int count, IntPredicate allowed, Overlap overlap) {
    List<Nearest> picked = new ArrayList<>();
    while (picked.size() < count) {
      int best = -1;
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < squares.length; i++) {
        if (squares[i] < least) {
          int candidate = i;
          if (!allowed.test(i)
              || picked.stream().anyMatch(near -> overlap.test(near.index(), candidate))) {
            squares[i] = Double.NaN;
          } else {
            best = i;
            least = squares[i];
          }
        }
      }
      if (best < 0) {
        break;
      }
      picked.add(new Nearest(best, Math.sqrt(least)));
      squares[best] = Double.NaN;
    }
    return picked;
  }

  /** Each point's mean squared difference from a query, with each value multiplied by its scale. */
  public static double[] meanSquares(Embeddings points, float[] query, double[] scale) {
    int width = query.length;
    double[] squares = new double[points.size()];
    float[] rows = new float[ABREAST * width];
    for (int first = 0; first < squares.length; first += ABREAST) {
      int count = Math.min(ABREAST, squares.length - first);
      for (int row = 0; row < count; row++) {
        points.copyRow(first + row, rows, row * width);
      }
      double a = 0;
      double b = 0;
      double c = 0;
      double d = 0;
      for (int i = 0; i < width; i++) {
        a += square((rows[i] - query[i]) * scale[i]);
        b += square((rows[width + i] - query[i]) * scale[i]);
        c += square((rows[2 * width + i] - query[i]) * scale[i]);
        d += square((rows[3 * width + i] - query[i]) * scale[i]);
      }
      System.arraycopy(
          new double[] {a / width, b / width, c / width, d / width}, 0, squares, first, count);
    }
    return squares;
  }

  private static double square(double x) {
    return x * x;
  }
}
