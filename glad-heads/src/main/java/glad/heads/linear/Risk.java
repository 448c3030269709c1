package glad.heads.linear;

import glad.heads.solve.Lbfgs;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.RowKernels;
import java.util.Arrays;

/**
 * LibLinear's objective for one class against the rest: {@code |w|² / 2 + Σ cost loss}, without a
 * penalty on the last weight. A block of rows is scored and then added to the gradient while it is
 * in the cache, so an evaluation reads the memory once.
 */
record Risk(float[][] rows, boolean[] positive, MarginLoss loss, MarginLoss.Costs costs)
    implements Lbfgs.Objective {

  @Override
  public double evaluate(double[] x, double[] gradient) {
    float[] weights = new float[x.length];
    double total = 0;
    for (int j = 0; j < x.length; j++) {
      weights[j] = (float) x[j];
      gradient[j] = j < x.length - 1 ? x[j] : 0;
      total += gradient[j] * gradient[j] / 2;
    }
    RowKernels kernels = Kernels.active().rows();
    float[] scores = new float[MarginLoss.BLOCK];
    float[] partial = new float[x.length];
    for (int first = 0; first < rows.length; first += scores.length) {
      int count = Math.min(scores.length, rows.length - first);
      kernels.dots(rows, first, count, weights, scores);
      total += loss.charge(scores, count, positive, first, costs);
      Arrays.fill(partial, 0);
      kernels.addScaled(rows, first, count, scores, partial);
      add(partial, gradient);
    }
    return total;
  }

  private static void add(float[] partial, double[] sum) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += partial[j];
    }
  }
}
