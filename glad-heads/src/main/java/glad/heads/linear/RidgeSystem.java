package glad.heads.linear;

import glad.api.ConfigException;
import glad.heads.features.Blocks;
import glad.heads.features.Gram;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/**
 * The normal equations of weighted least squares, ready for any penalty. Centring the features and
 * targets leaves the intercept unpenalised. With Z the centred rows times the roots of their
 * weights, the system is {@code ZᵀZ}, or the smaller {@code ZZᵀ} when features outnumber rows.
 */
final class RidgeSystem {
  private final Blocks rows;
  private final double[] roots;
  private final int width;
  private final double[] mean;
  private final double[] targetMean;
  private final boolean dual;
  private final DMatrixRMaj gram;
  private final DMatrixRMaj right;

  /** Takes, for each row of a design, a weight and a row of targets. */
  RidgeSystem(Blocks rows, double[] weights, double[][] targets) {
    this.rows = rows;
    roots = Arrays.stream(weights).map(Math::sqrt).toArray();
    width = rows.columns() - 1;
    mean = new double[width];
    targetMean = new double[targets[0].length];
    double total = Arrays.stream(weights).sum();
    for (int i = 0; i < rows.rows(); i++) {
      double share = weights[i] / total;
      for (int j = 0; j < width; j++) {
        mean[j] += share * rows.get(i, j);
      }
      for (int k = 0; k < targetMean.length; k++) {
        targetMean[k] += share * targets[i][k];
      }
    }
    DMatrixRMaj centred = new DMatrixRMaj(rows.rows(), targetMean.length);
    for (int i = 0; i < rows.rows(); i++) {
      for (int k = 0; k < targetMean.length; k++) {
        centred.set(i, k, roots[i] * (targets[i][k] - targetMean[k]));
      }
    }
    dual = width > rows.rows();
    int size = Math.min(width, rows.rows());
    gram =
        DMatrixRMaj.wrap(
            size,
            size,
            dual
                ? Gram.exact(size, width, this::column)
                : Gram.exact(size, rows.rows(), this::row));
    right = dual ? centred : project(centred);
  }

  /** The weights, {@code [outputs][width + 1]}, each ending in its intercept. */
  double[][] solve(double penalty) {
    DMatrixRMaj system = gram.copy();
    for (int i = 0; i < system.numRows; i++) {
      system.add(i, i, penalty);
    }
    LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(system.numRows);
    if (!solver.setA(system)) {
      throw new ConfigException(
          "penalty", penalty + " is too small for features this collinear; raise it");
    }
    DMatrixRMaj solution = right.createLike();
    solver.solve(right.copy(), solution);
    DMatrixRMaj slopes = dual ? project(solution) : solution;
    double[][] weights = new double[targetMean.length][width + 1];
    for (int k = 0; k < weights.length; k++) {
      weights[k][width] = targetMean[k];
      for (int j = 0; j < width; j++) {
        weights[k][j] = slopes.get(j, k);
        weights[k][width] -= weights[k][j] * mean[j];
      }
    }
    return weights;
  }

  /** {@code Zᵀ} times a matrix with one row per row of Z. */
  private DMatrixRMaj project(DMatrixRMaj perRow) {
    double[][] sums = new double[perRow.numCols][width];
    for (int i = 0; i < rows.rows(); i++) {
      double[] row = row(i);
      for (int k = 0; k < sums.length; k++) {
        double times = perRow.get(i, k);
        double[] sum = sums[k];
        for (int j = 0; j < width; j++) {
          sum[j] += times * row[j];
        }
      }
    }
    DMatrixRMaj product = new DMatrixRMaj(width, sums.length);
    Arrays.setAll(product.data, at -> sums[at % sums.length][at / sums.length]);
    return product;
  }

  private double[] row(int i) {
    double[] row = new double[width];
    for (int j = 0; j < width; j++) {
      row[j] = roots[i] * (rows.get(i, j) - mean[j]);
    }
    return row;
  }

  private double[] column(int j) {
    double[] column = new double[rows.rows()];
    for (int i = 0; i < rows.rows(); i++) {
      column[i] = roots[i] * (rows.get(i, j) - mean[j]);
    }
    return column;
  }
}
