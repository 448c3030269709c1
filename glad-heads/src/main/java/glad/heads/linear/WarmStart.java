package glad.heads.linear;

import glad.api.head.Examples;
import glad.heads.classify.LabelledRows;
import glad.heads.features.Design;
import glad.heads.features.Gram;
import glad.heads.solve.Lbfgs;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/**
 * Solves LibLinear's problem in float32 on dense rows, to give it a first solution. Embeddings are
 * strongly correlated, so from zero LibLinear takes hundreds of passes over its sparse rows; from
 * here it usually only has to confirm that the gradient is small.
 */
final class WarmStart {
  /** Above this many features, factoring their covariance costs more than it saves. */
  private static final int WIDEST_FACTORED = 1200;

  /** A preconditioner need not be exact, so the covariance is taken from a sample of rows. */
  private static final int SAMPLE_ROWS_PER_FEATURE = 64;

  private final Design design;
  private final MarginLoss loss;
  private final double c;
  private final UnaryOperator<double[]> precondition;

  /** The mean outer product of the design's rows. */
  private record Covariance(float[] sum, int count) {
    static Covariance of(Examples examples) {
      float[][] rows = Design.of(examples).rows();
      int size = rows[0].length;
      int count = Math.min(rows.length, SAMPLE_ROWS_PER_FEATURE * Math.max(size, 128));
      return new Covariance(
          Gram.rough(size, count, i -> rows[(int) ((long) i * rows.length / count)]), count);
    }
  }

  WarmStart(Examples examples, MarginLoss loss, double c, double[] shares) {
    this.design = Design.of(examples);
    this.loss = loss;
    this.c = c;
    this.precondition = inverseHessian(examples, c * examples.size() * loss.curvature(shares));
  }

  /** The weights of each one-against-the-rest problem. */
  double[][] solve(LabelledRows rows, double[] classWeights) {
    double[] shares = rows.shares();
    float[][] picked = design.select(rows.rows());
    double[][] solutions = new double[rows.problems()][];
    for (int k = 0; k < solutions.length; k++) {
      // With several problems, LibLinear weighs only the rows of the class that is singled out.
      double positive = classWeights[k];
      double negative = solutions.length == 1 ? classWeights[1] : 1;
      double[] start = new double[design.width() + 1];
      start[start.length - 1] = loss.intercept(positive * shares[k], negative * (1 - shares[k]));
      double shrink = LibLinear.TOLERANCE / 2 * Math.min(shares[k], 1 - shares[k]);
      Risk risk =
          new Risk(picked, rows.ofClass(k), loss, new MarginLoss.Costs(c * positive, c * negative));
      solutions[k] = Lbfgs.minimise(risk, start, precondition, shrink);
    }
    return solutions;
  }

  /** Solves with {@code I + scale * covariance}, leaving the intercept without its penalty. */
  private static UnaryOperator<double[]> inverseHessian(Examples examples, double scale) {
    int width = Design.of(examples).width();
    if (width <= WIDEST_FACTORED) {
      Covariance covariance = examples.derived(Covariance.class, Covariance::of);
      DMatrixRMaj hessian = new DMatrixRMaj(width + 1, width + 1);
      double perRow = scale / covariance.count();
      Arrays.setAll(hessian.data, i -> perRow * covariance.sum()[i]);
      for (int j = 0; j <= width; j++) {
        // The share of the scale outweighs the covariance's rounding errors.
        hessian.add(j, j, (j < width ? 1 : 0) + 1e-4 * scale);
      }
      LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(width + 1);
      if (solver.setA(hessian)) {
        return gradient -> {
          DMatrixRMaj solution = new DMatrixRMaj(width + 1, 1);
          solver.solve(new DMatrixRMaj(gradient), solution);
          return solution.data;
        };
      }
    }
    return gradient -> {
      double[] solution = new double[width + 1];
      Arrays.setAll(solution, j -> gradient[j] / ((j < width ? 1 : 0) + scale));
      return solution;
    };
  }
}
