package glad.heads.linear;

import glad.heads.features.Gram;
import glad.tensor.kernel.Kernels;
import java.util.Arrays;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/**
 * The normal equations of many rows, from float32 products of a few hundred rows at a time, which
 * are summed in double precision. The design's constant carries the unpenalised intercept.
 */
final class TallSystem {
  private static final int BLOCK = 512;

  private final int size;
  private final double[] targetMean;
  private final DMatrixRMaj gram;
  private final DMatrixRMaj right;

  /** Takes, for each row of a design, a weight and a row of targets. */
  TallSystem(float[][] rows, double[] weights, double[][] targets) {
    size = rows[0].length;
    targetMean = new double[targets[0].length];
    double total = Arrays.stream(weights).sum();
    for (int i = 0; i < rows.length; i++) {
      for (int k = 0; k < targetMean.length; k++) {
        targetMean[k] += weights[i] / total * targets[i][k];
      }
    }
    gram = new DMatrixRMaj(size, size);
    right = new DMatrixRMaj(size, targetMean.length);
    for (int first = 0; first < rows.length; first += BLOCK) {
      int count = Math.min(BLOCK, rows.length - first);
      addProducts(rows, weights, first, count);
      addTargets(rows, weights, targets, first, count);
    }
  }

  private void addProducts(float[][] rows, double[] weights, int first, int count) {
    float[] products = Gram.rough(size, count, i -> weighted(rows[first + i], weights[first + i]));
    double[] sums = gram.data;
    for (int at = 0; at < products.length; at++) {
      sums[at] += products[at];
    }
  }

  private void addTargets(
      float[][] rows, double[] weights, double[][] targets, int first, int count) {
    float[] times = new float[count];
    for (int k = 0; k < targetMean.length; k++) {
      for (int i = 0; i < count; i++) {
        times[i] = (float) (weights[first + i] * (targets[first + i][k] - targetMean[k]));
      }
      float[] sum = new float[size];
      Kernels.active().rows().addScaled(rows, first, count, times, sum);
      for (int j = 0; j < size; j++) {
        right.add(j, k, sum[j]);
      }
    }
  }

  private static float[] weighted(float[] row, double weight) {
    if (weight == 1) {
      return row;
    }
    float root = (float) Math.sqrt(weight);
    float[] scaled = new float[row.length];
    for (int j = 0; j < scaled.length; j++) {
      scaled[j] = root * row[j];
    }
    return scaled;
  }

  /** As {@link RidgeSystem#solve}; empty if rounding outweighs the penalty. */
  Optional<double[][]> solve(double penalty) {
    DMatrixRMaj system = gram.copy();
    for (int j = 0; j < size - 1; j++) {
      system.add(j, j, penalty);
    }
    LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(size);
    if (!solver.setA(system)) {
      return Optional.empty();
    }
    DMatrixRMaj solution = right.createLike();
    solver.solve(right.copy(), solution);
    double[][] weights = new double[targetMean.length][size];
    for (int k = 0; k < weights.length; k++) {
      for (int j = 0; j < size; j++) {
        weights[k][j] = solution.get(j, k);
      }
      weights[k][size - 1] += targetMean[k];
    }
    return Optional.of(weights);
  }
}
