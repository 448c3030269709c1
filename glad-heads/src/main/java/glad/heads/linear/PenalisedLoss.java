package glad.heads.linear;

import glad.heads.features.Blocks;
import glad.heads.solve.Lbfgs;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.RowKernels;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * LibLinear's objective for one class against the rest: {@code |w|² / 2 + Σ cost loss}, without a
 * penalty on the last weight. A block of rows is scored and then added to the gradient while it is
 * in the cache, so an evaluation reads the memory once.
 */
record PenalisedLoss(
    Blocks rows,
    Supplier<RowSample> sample,
    boolean[] positive,
    MarginLoss loss,
    MarginLoss.Costs costs)
    implements Lbfgs.Objective {
  /** With fewer rows per feature, factoring the curvature costs many passes over them. */
  private static final int TALL = 100;

  @Override
  public double evaluate(double[] x, double[] gradient) {
    float[] weights = narrow(x);
    double total = 0;
    for (int j = 0; j < x.length; j++) {
      gradient[j] = j < x.length - 1 ? x[j] : 0;
      total += gradient[j] * gradient[j] / 2;
    }
    RowKernels kernels = Kernels.active().rows();
    float[] scores = new float[Blocks.HEIGHT];
    float[] partial = new float[weights.length];
    for (int block = 0; block < rows.arrays().length; block++) {
      int count = rows.height(block);
      kernels.dots(rows.arrays()[block], count, weights, scores);
      total += loss.charge(scores, count, positive, block * Blocks.HEIGHT, costs);
      Arrays.fill(partial, 0);
      kernels.addScaled(rows.arrays()[block], count, scores, partial);
      add(partial, gradient);
    }
    return total;
  }

  /**
   * Heavy tails dominate the features' covariance, but hardly bend the loss once their rows are
   * told apart, so a search that drags on does better with the curvature where it stands.
   */
  @Override
  public Optional<UnaryOperator<double[]>> preconditionerAt(double[] x) {
    if (x.length > WarmStart.WIDEST_FACTORED || rows.rows() < TALL * x.length) {
      return Optional.empty();
    }
    return Curvature.of(
            rows,
            sample.get(),
            narrow(x),
            (row, score) ->
                positive[row]
                    ? costs.positive() * loss.bend(score)
                    : costs.negative() * loss.bend(-score))
        .inverse(1);
  }

  private float[] narrow(double[] x) {
    float[] weights = new float[rows.stride()];
    for (int j = 0; j < x.length; j++) {
      weights[j] = (float) x[j];
    }
    return weights;
  }

  private static void add(float[] partial, double[] sum) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += partial[j];
    }
  }
}
