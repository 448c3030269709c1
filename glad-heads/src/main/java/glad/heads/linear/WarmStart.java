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
  private static final int SAMPLE_ROWS_PER_FEATURE = 32;

  /** Rows whose gradients are summed in float32 before they join the total. */
  private static final int BLOCK = 256;

  private final float[][] design;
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
    this.design = Design.of(examples).rows();
    this.loss = loss;
    this.c = c;
    this.precondition = inverseHessian(examples, c * design.length * loss.curvature(shares));
  }

  /** The weights of each one-against-the-rest problem. */
  double[][] solve(LabelledRows rows, double[] classWeights) {
    double[] shares = rows.shares();
    double[][] solutions = new double[rows.problems()][];
    for (int k = 0; k < solutions.length; k++) {
      // With several problems, LibLinear weighs only the rows of the class that is singled out.
      double positive = classWeights[k];
      double negative = solutions.length == 1 ? classWeights[1] : 1;
      double[] start = new double[design[0].length];
      start[start.length - 1] = loss.intercept(positive * shares[k], negative * (1 - shares[k]));
      double shrink = LibLinear.TOLERANCE / 2 * Math.min(shares[k], 1 - shares[k]);
      solutions[k] =
          Lbfgs.minimise(new Risk(rows, k, positive, negative), start, precondition, shrink);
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

  /** LibLinear's objective for one class against the rest: {@code |w|² / 2 + c Σ weight loss}. */
  private final class Risk implements Lbfgs.Objective {
    private final LabelledRows rows;
    private final int positiveClass;
    private final double positiveWeight;
    private final double negativeWeight;
    private double total;

    Risk(LabelledRows rows, int positiveClass, double positiveWeight, double negativeWeight) {
      this.rows = rows;
      this.positiveClass = positiveClass;
      this.positiveWeight = positiveWeight;
      this.negativeWeight = negativeWeight;
    }

    @Override
    public double evaluate(double[] x, double[] gradient) {
      float[] weights = new float[x.length];
      double penalty = 0;
      for (int j = 0; j < x.length; j++) {
        weights[j] = (float) x[j];
        gradient[j] = j < x.length - 1 ? x[j] : 0;
        penalty += gradient[j] * gradient[j] / 2;
      }
      total = 0;
      float[] partial = new float[x.length];
      for (int first = 0; first < rows.size(); first += BLOCK) {
        Arrays.fill(partial, 0);
        for (int i = first; i < Math.min(rows.size(), first + BLOCK); i += 4) {
          addFourRows(i, weights, partial);
        }
        for (int j = 0; j < x.length; j++) {
          gradient[j] += c * partial[j];
        }
      }
      return penalty + c * total;
    }

    /** Four at a time, since the additions of a single dot product must wait for each other. */
    private void addFourRows(int first, float[] weights, float[] gradient) {
      float[] row0 = row(first);
      float[] row1 = row(first + 1);
      float[] row2 = row(first + 2);
      float[] row3 = row(first + 3);
      float score0 = 0;
      float score1 = 0;
      float score2 = 0;
      float score3 = 0;
      for (int j = 0; j < weights.length; j++) {
        score0 += weights[j] * row0[j];
        score1 += weights[j] * row1[j];
        score2 += weights[j] * row2[j];
        score3 += weights[j] * row3[j];
      }
      addRows(gradient, charge(first, score0), row0, charge(first + 1, score1), row1);
      addRows(gradient, charge(first + 2, score2), row2, charge(first + 3, score3), row3);
    }

    private float[] row(int i) {
      return design[rows.rows()[Math.min(i, rows.size() - 1)]];
    }

    /** Adds a row's loss to the total, and returns its derivative by the score. */
    private float charge(int i, float score) {
      if (i >= rows.size()) {
        return 0;
      }
      boolean positive = rows.labels()[i] == positiveClass;
      float sign = positive ? 1 : -1;
      double weight = positive ? positiveWeight : negativeWeight;
      total += weight * loss.value(sign * score);
      return (float) weight * sign * loss.slope(sign * score);
    }
  }

  private static void addRows(float[] sum, float timesA, float[] a, float timesB, float[] b) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += timesA * a[j] + timesB * b[j];
    }
  }
}
