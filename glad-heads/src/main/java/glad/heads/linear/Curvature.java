package glad.heads.linear;

import glad.heads.features.Blocks;
import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.LowerProducts;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;
import org.ejml.interfaces.linsol.LinearSolverDense;

/** An estimate of {@code Σ bend row rowᵀ} over a design's rows. */
record Curvature(int size, double[] sum) {
  /** The loss's second derivative by a row's score. */
  interface Bend {
    double at(int row, float score);
  }

  /** Where the model has these weights, which are padded to the design's stride. */
  static Curvature of(Blocks design, RowSample sample, float[] weights, Bend bend) {
    Kernels kernels = Kernels.active();
    int stride = design.stride();
    float[] chunk = new float[Blocks.HEIGHT * stride];
    float[] roots = new float[Blocks.HEIGHT];
    LowerProducts products = new LowerProducts(design.columns(), stride);
    for (int first = 0; first < sample.rows().length; first += roots.length) {
      int count = Math.min(roots.length, sample.rows().length - first);
      for (int i = 0; i < count; i++) {
        int row = sample.rows()[first + i];
        System.arraycopy(design.array(row), design.start(row), chunk, i * stride, stride);
      }
      kernels.rows().dots(chunk, count, weights, roots);
      for (int i = 0; i < count; i++) {
        double own = bend.at(sample.rows()[first + i], roots[i]);
        roots[i] = (float) Math.sqrt(sample.weights()[first + i] * own);
      }
      kernels.combineWithColumn(Arithmetic.MULTIPLY, chunk, chunk, roots, count, stride);
      products.add(chunk, count);
    }
    return new Curvature(design.columns(), products.symmetric());
  }

  /** Solves with {@code I + scale * this}, leaving the intercept, which is last, without its 1. */
  Optional<UnaryOperator<double[]>> inverse(double scale) {
    DMatrixRMaj hessian = new DMatrixRMaj(size, size);
    Arrays.setAll(hessian.data, i -> scale * sum[i]);
    for (int j = 0; j < size; j++) {
      // The share of the diagonal outweighs the rounding errors.
      hessian.add(j, j, (j < size - 1 ? 1 : 0) + 3e-5 * hessian.get(j, j));
    }
    LinearSolverDense<DMatrixRMaj> solver = LinearSolverFactory_DDRM.chol(size);
    if (!solver.setA(hessian)) {
      return Optional.empty();
    }
    return Optional.of(
        gradient -> {
          DMatrixRMaj solution = new DMatrixRMaj(size, 1);
          solver.solve(new DMatrixRMaj(gradient), solution);
          return solution.data;
        });
  }
}
