package glad.eval.explain;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * The two directions in which some rows vary most.
 *
 * @param axes two unit vectors; zero where the rows do not vary in that many directions
 * @param explained each one's share of the variance
 */
record PrincipalAxes(double[][] axes, double[] explained) {

  /** From centred rows. It decomposes their Gram matrix, so very wide rows cost little. */
  static PrincipalAxes of(double[][] rows) {
    DMatrixRMaj data = new DMatrixRMaj(rows);
    DMatrixRMaj gram = new DMatrixRMaj(rows.length, rows.length);
    CommonOps_DDRM.multOuter(data, gram);
    double total = CommonOps_DDRM.trace(gram);
    PrincipalAxes result = new PrincipalAxes(new double[2][data.numCols], new double[2]);
    EigenDecomposition_F64<DMatrixRMaj> eigen =
        DecompositionFactory_DDRM.eig(rows.length, true, true);
    if (total == 0 || !eigen.decompose(gram)) {
      return result;
    }
    int[] largest =
        IntStream.range(0, rows.length)
            .filter(i -> eigen.getEigenvalue(i).real > 1e-9 * total)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -eigen.getEigenvalue(i).real))
            .limit(2)
            .mapToInt(Integer::intValue)
            .toArray();
    for (int axis = 0; axis < largest.length; axis++) {
      double variance = eigen.getEigenvalue(largest[axis]).real;
      DMatrixRMaj direction = DMatrixRMaj.wrap(data.numCols, 1, result.axes[axis]);
      CommonOps_DDRM.multTransA(
          1 / Math.sqrt(variance), data, eigen.getEigenVector(largest[axis]), direction);
      result.explained[axis] = variance / total;
    }
    return result;
  }

  double coordinate(double[] row, int axis) {
    double sum = 0;
    for (int i = 0; i < row.length; i++) {
      sum += row[i] * axes[axis][i];
    }
    return sum;
  }
}
