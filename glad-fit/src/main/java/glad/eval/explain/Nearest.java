package glad.eval.explain;

import java.util.ArrayList;
import java.util.List;

/**
 * A window that was picked for being near a query.
 *
 * @param index its place among the candidates
 * @param distance a root mean square
 */
public record Nearest(int index, double distance) {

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
   */
  public static List<Nearest> pick(double[] squares, int count, Overlap overlap) {
    List<Nearest> picked = new ArrayList<>();
    while (picked.size() < count) {
      int best = -1;
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < squares.length; i++) {
        if (squares[i] < least) {
          int candidate = i;
          if (picked.stream().anyMatch(near -> overlap.test(near.index(), candidate))) {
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

  /** The mean squared difference of two embeddings, whose values are each multiplied by a scale. */
  public static double meanSquare(float[] one, float[] other, double[] scale) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      double difference = (one[i] - other[i]) * scale[i];
      sum += difference * difference;
    }
    return sum / one.length;
  }
}
