package glad.api.train;

import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * What a loss wants negatives for.
 *
 * @param rows the anchors' training rows
 * @param embeddings the anchors as the loss compares them, [anchors, width]
 * @param positives their positives, likewise
 */
public record Anchors(int[] rows, Tensor embeddings, Tensor positives, Rule rule) {
  private static final int DRAWS = 32;

  /** Which training rows may be negatives for which. */
  @FunctionalInterface
  public interface Rule {
    boolean admits(int anchorRow, int candidateRow);
  }

  /** Whether one training row may be a negative for the other. */
  public boolean admits(int anchorRow, int candidateRow) {
    return rule.admits(anchorRow, candidateRow);
  }

  /** A random admissible row among {@code rowCount}, or -1 if a bounded search finds none. */
  public int randomNegative(int anchorRow, int rowCount, RandomGenerator random) {
    for (int draw = 0; draw < DRAWS; draw++) {
      int row = random.nextInt(rowCount);
      if (admits(anchorRow, row)) {
        return row;
      }
    }
    // A rare class escapes random draws, but a balanced batch holds it.
    return Arrays.stream(rows).filter(row -> admits(anchorRow, row)).findFirst().orElse(-1);
  }
}
