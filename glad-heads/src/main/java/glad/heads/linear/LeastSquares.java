package glad.heads.linear;

import glad.heads.features.Blocks;
import glad.heads.features.DesignMatrix;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One weighted least-squares problem, ready for any penalty. Many rows under a penalty that hides
 * float32 rounding take the quick {@link TallSystem}, and the rest the exact {@link RidgeSystem}.
 * The choice depends on the rows and the penalty alone.
 */
final class LeastSquares {
  private static final int FEWEST_TALL_ROWS = 2000;

  /** Rounding errors grow with the root of the rows; this many per root are well above them. */
  private static final double SAFE_PENALTY = 0.005;

  private final Blocks rows;
  private final double[] weights;
  private final double[][] targets;
  private final double leastQuickPenalty;
  private @Nullable TallSystem quick;
  private @Nullable RidgeSystem exact;

  /** Takes, for each selected row of the design, a weight and a row of targets. */
  LeastSquares(DesignMatrix design, int[] selected, double[] weights, double[][] targets) {
    this.rows = design.rows().select(selected);
    this.weights = weights;
    this.targets = targets;
    leastQuickPenalty =
        rows.rows() < Math.max(FEWEST_TALL_ROWS, design.width())
            ? Double.POSITIVE_INFINITY
            : SAFE_PENALTY * Arrays.stream(weights).sum() / Math.sqrt(rows.rows());
  }

  /** The weights, {@code [outputs][width + 1]}, each ending in its intercept. */
  double[][] solve(double penalty) {
    if (penalty >= leastQuickPenalty) {
      if (quick == null) {
        quick = new TallSystem(rows, weights, targets);
      }
      Optional<double[][]> solution = quick.solve(penalty);
      if (solution.isPresent()) {
        return solution.get();
      }
    }
    if (exact == null) {
      exact = new RidgeSystem(rows, weights, targets);
    }
    return exact.solve(penalty);
  }
}
