package glad.heads.linear;

import glad.heads.features.Blocks;
import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.LowerProducts;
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
  private final int size;
  private final double[] targetMean;
  private final DMatrixRMaj gram;
  private final DMatrixRMaj right;

  /** Takes, for each row of a design, a weight and a row of targets. */
  TallSystem(Blocks rows, double[] weights, double[][] targets) {
    size = rows.columns();
    targetMean = new double[targets[0].length];
    double total = Arrays.stream(weights).sum();
    for (int i = 0; i < rows.rows(); i++) {
      for (int k = 0; k < targetMean.length; k++) {
        targetMean[k] += weights[i] / total * targets[i][k];
      }
    }
    right = new DMatrixRMaj(size, targetMean.length);
    LowerProducts products = new LowerProducts(size, rows.stride());
    for (int block = 0; block < rows.arrays().length; block++) {
      products.add(weighted(rows, block, weights), rows.height(block));
      addTargets(rows, block, weights, targets);
    }
    gram = DMatrixRMaj.wrap(size, size, products.symmetric());
  }

  private void addTargets(Blocks rows, int block, double[] weights, double[][] targets) {
    int first = block * Blocks.HEIGHT;
    float[] times = new float[rows.height(block)];
    for (int k = 0; k < targetMean.length; k++) {
      for (int i = 0; i < times.length; i++) {
        times[i] = (float) (weights[first + i] * (targets[first + i][k] - targetMean[k]));
      }
      float[] sum = new float[rows.stride()];
      Kernels.active().rows().addScaled(rows.arrays()[block], times.length, times, sum);
      for (int j = 0; j < size; j++) {
        right.add(j, k, sum[j]);
      }
    }
  }

  /** Each row times the root of its weight. */
  private static float[] weighted(Blocks rows, int block, double[] weights) {
    int first = block * Blocks.HEIGHT;
    float[] roots = new float[rows.height(block)];
    boolean even = true;
    for (int i = 0; i < roots.length; i++) {
      roots[i] = (float) Math.sqrt(weights[first + i]);
      even &= roots[i] == 1;
    }
    float[] array = rows.arrays()[block];
    if (even) {
      return array;
    }
    float[] scaled = new float[array.length];
    Kernels.active()
        .combineWithColumn(Arithmetic.MULTIPLY, array, scaled, roots, roots.length, rows.stride());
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
