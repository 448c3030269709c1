package glad.heads.linear;

import glad.api.head.Examples;
import glad.heads.classify.LabelledRows;
import glad.heads.features.Blocks;
import glad.heads.features.DesignMatrix;
import glad.heads.solve.Lbfgs;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Solves LibLinear's problem in float32 on dense rows, to give it a first solution. Embeddings are
 * strongly correlated, so from zero LibLinear takes hundreds of passes over its sparse rows; from
 * here it usually only has to confirm that the gradient is small.
 */
final class WarmStart {
  /** Above this many features, factoring their covariance costs more than it saves. */
  static final int WIDEST_FACTORED = 1200;

  private final Examples examples;
  private final MarginLoss loss;
  private final double c;
  private final UnaryOperator<double[]> precondition;

  WarmStart(Examples examples, MarginLoss loss, double c, double[] shares) {
    this.examples = examples;
    this.loss = loss;
    this.c = c;
    this.precondition = inverseHessian(examples, c * examples.size() * loss.curvature(shares));
  }

  /** The weights of each one-against-the-rest problem. */
  double[][] solve(LabelledRows rows, double[] classWeights) {
    DesignMatrix design = DesignMatrix.of(examples);
    double[] shares = rows.shares();
    Blocks picked = design.rows().select(rows.rows());
    Supplier<RowSample> sample =
        () -> picked.rows() == examples.size() ? sample(examples) : RowSample.of(picked);
    double[][] solutions = new double[rows.problems()][];
    for (int k = 0; k < solutions.length; k++) {
      // With several problems, LibLinear weighs only the rows of the class that is singled out.
      double positive = classWeights[k];
      double negative = solutions.length == 1 ? classWeights[1] : 1;
      double[] start = new double[design.width() + 1];
      start[start.length - 1] = loss.intercept(positive * shares[k], negative * (1 - shares[k]));
      double shrink = LibLinear.TOLERANCE / 2 * Math.min(shares[k], 1 - shares[k]);
      PenalisedLoss risk =
          new PenalisedLoss(
              picked,
              sample,
              rows.ofClass(k),
              loss,
              new MarginLoss.Costs(c * positive, c * negative));
      solutions[k] = Lbfgs.minimise(risk, start, precondition, shrink);
    }
    return solutions;
  }

  private static RowSample sample(Examples examples) {
    return examples.derived(RowSample.class, all -> RowSample.of(DesignMatrix.of(all).rows()));
  }

  /** Solves with {@code I + scale * covariance}, leaving the intercept without its penalty. */
  private static UnaryOperator<double[]> inverseHessian(Examples examples, double scale) {
    int width = DesignMatrix.of(examples).width();
    if (width <= WIDEST_FACTORED) {
      Blocks rows = DesignMatrix.of(examples).rows();
      Optional<UnaryOperator<double[]>> inverse =
          examples
              .derived(
                  Curvature.class,
                  all ->
                      Curvature.of(
                          rows,
                          sample(all),
                          new float[rows.stride()],
                          (row, score) -> 1.0 / rows.rows()))
              .inverse(scale);
      if (inverse.isPresent()) {
        return inverse.get();
      }
    }
    return gradient -> {
      double[] solution = new double[width + 1];
      Arrays.setAll(solution, j -> gradient[j] / ((j < width ? 1 : 0) + scale));
      return solution;
    };
  }
}
