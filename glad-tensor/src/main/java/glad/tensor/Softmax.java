package glad.tensor;

import static glad.tensor.kernel.Arithmetic.DIVIDE;
import static glad.tensor.kernel.Arithmetic.MULTIPLY;
import static glad.tensor.kernel.Arithmetic.SUBTRACT;

import glad.tensor.kernel.Elementary;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Reduction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Softmax and the operations built on it, from {@code terms = exp(x - peak)} and their sums. */
record Softmax(float[] terms, float[] peaks, float[] sums) {

  private static Softmax of(Axis axis, float[] x, float[] terms) {
    float[] peaks = axis.reduce(Reduction.MAX, x);
    axis.spread(SUBTRACT, x, peaks, terms);
    Kernels.active().exp(terms, terms, axis.size());
    dropNegligible(terms, axis.size());
    return new Softmax(terms, peaks, axis.reduce(Reduction.SUM, terms));
  }

  /**
   * Rounds terms below 2^-64 to zero: their gradients would be subnormal, which can be very slow.
   */
  private static void dropNegligible(float[] terms, int size) {
    for (int i = 0; i < size; i++) {
      terms[i] = (terms[i] + 0x1p-40f) - 0x1p-40f;
    }
  }

  private double logSum(int i) {
    return peaks[i] + Elementary.log(sums[i]);
  }

  static Tensor softmax(Tensor x, int axis) {
    Axis along = Axis.of(x.shape, axis);
    Softmax parts = of(along, x.data(), Workspace.take(x.size()));
    float[] y = along.spread(DIVIDE, parts.terms, parts.sums, parts.terms);
    return Tensor.result(
        y,
        x.shape,
        dy -> {
          along.spread(SUBTRACT, dy, along.dot(dy, y), dy);
          x.node().pass(along.each(MULTIPLY, dy, y, dy));
        },
        x);
  }

  static Tensor logSumExp(Tensor x, int axis) {
    Axis along = Axis.of(x.shape, axis);
    Softmax parts = of(along, x.data(), Workspace.take(x.size()));
    float[] y = Workspace.take(along.reducedSize());
    for (int i = 0; i < along.reducedSize(); i++) {
      y[i] = (float) parts.logSum(i);
    }
    return Tensor.result(
        y,
        Shapes.without(x.shape, axis),
        dy -> {
          for (int i = 0; i < along.reducedSize(); i++) {
            dy[i] /= parts.sums[i];
          }
          x.node().add(along.spread(MULTIPLY, parts.terms, dy, Workspace.take(x.size())));
        },
        x);
  }

  static Tensor crossEntropy(Tensor logits, int[] targets, boolean @Nullable [] excluded) {
    Axis along = Axis.of(logits.shape, -1);
    int classes = along.length();
    int[] picks = picks(along, targets, excluded);
    float[] terms = Workspace.take(logits.size());
    float[] x = logits.data();
    if (excluded != null) {
      System.arraycopy(x, 0, terms, 0, logits.size());
      Pointwise.fill(terms, logits.size(), excluded, Float.NEGATIVE_INFINITY);
    }
    Softmax parts = of(along, excluded == null ? x : terms, terms);
    double total = 0;
    int scored = 0;
    for (int row = 0; row < picks.length; row++) {
      if (picks[row] >= 0) {
        total += parts.logSum(row) - x[picks[row]];
        scored++;
      } else {
        // A skipped row may be wholly excluded, which leaves NaN.
        Arrays.fill(terms, row * classes, (row + 1) * classes, 0);
        parts.sums[row] = 1;
      }
    }
    float divisor = (float) Math.max(scored, 1);
    return Tensor.result(
        new float[] {(float) (total / divisor)},
        new int[0],
        dy -> {
          float share = dy[0] / divisor;
          float[] scales = new float[picks.length];
          for (int row = 0; row < picks.length; row++) {
            scales[row] = share / parts.sums[row];
          }
          float[] dx = along.spread(MULTIPLY, terms, scales, Workspace.take(logits.size()));
          for (int pick : picks) {
            if (pick >= 0) {
              dx[pick] -= share;
            }
          }
          logits.node().add(dx);
        },
        logits);
  }

  /** The index of each row's target among all logits, or -1. */
  private static int[] picks(Axis along, int[] targets, boolean @Nullable [] excluded) {
    if (targets.length == 0 || along.outer() % targets.length != 0) {
      throw new IllegalArgumentException(
          targets.length + " targets do not fit " + along.outer() + " rows");
    }
    int[] picks = new int[along.outer()];
    for (int row = 0; row < picks.length; row++) {
      int target = targets[row % targets.length];
      picks[row] = target < 0 ? -1 : row * along.length() + target;
      if (target < -1 || target >= along.length()) {
        throw new IllegalArgumentException(
            "row " + row + " has target " + target + " among " + along.length() + " classes");
      }
      if (target >= 0 && excluded != null && excluded[picks[row] % excluded.length]) {
        throw new IllegalArgumentException("the target of row " + row + " is excluded");
      }
    }
    return picks;
  }
}
