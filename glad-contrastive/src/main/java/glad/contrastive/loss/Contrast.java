package glad.contrastive.loss;

import glad.api.train.Step;
import glad.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** The formulas that several losses share. */
final class Contrast {
  private Contrast() {}

  /**
   * The mean InfoNCE of queries [n, d] against their keys [n, d] and negatives [m, d].
   *
   * @param excluded [n, m]: the negatives that each query ignores
   */
  static Tensor infoNce(
      Tensor queries, Tensor keys, Tensor negatives, boolean[] excluded, double temperature) {
    int count = queries.size(0);
    int others = negatives.size(0);
    boolean[] mask = new boolean[count * (1 + others)];
    for (int i = 0; i < count; i++) {
      System.arraycopy(excluded, i * others, mask, i * (1 + others) + 1, others);
    }
    Tensor logits =
        Tensor.concat(
            1, queries.mul(keys).sum(1).unsqueeze(1), queries.matmulTransposed(negatives));
    return logits.div(temperature).crossEntropy(new int[count], mask);
  }

  /**
   * Each of the 2n vectors of two views [..., n, d] must find its other view among the rest, by dot
   * product. Leading axes are averaged.
   *
   * @param overlaps [n, n]: the items that are no negatives for each other; null if all are
   */
  static Tensor pair(
      Tensor first, Tensor second, boolean @Nullable [] overlaps, double temperature) {
    int count = first.size(-2);
    int all = 2 * count;
    int[] targets = new int[all];
    boolean[] excluded = new boolean[all * all];
    for (int i = 0; i < all; i++) {
      if (overlaps != null) {
        System.arraycopy(overlaps, i % count * count, excluded, i * all, count);
        System.arraycopy(overlaps, i % count * count, excluded, i * all + count, count);
      }
      targets[i] = (i + count) % all;
      excluded[i * all + i] = true;
      excluded[i * all + targets[i]] = false;
    }
    Tensor stacked = Tensor.concat(-2, first, second);
    Tensor products = stacked.matmulTransposed(stacked);
    return (temperature == 1 ? products : products.div(temperature))
        .crossEntropy(targets, excluded);
  }

  /** {@link #pair} across the rows of two [batch, position, channel] views, at each position. */
  static Tensor acrossRows(Tensor first, Tensor second, boolean[] overlaps) {
    return pair(first.transpose(0, 1), second.transpose(0, 1), overlaps, 1);
  }

  /** [rows, rows]: which of a step's rows overlap each other. */
  static boolean[] overlaps(Step step) {
    return step.overlaps(step.windows(step.rows()));
  }
}
