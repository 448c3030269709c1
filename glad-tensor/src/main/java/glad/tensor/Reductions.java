package glad.tensor;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Reduction;
import java.util.Arrays;

/** Sums and maxima, over an axis or over ranges of rows. */
final class Reductions {
  private Reductions() {}

  static Tensor sum(Tensor x, int axis) {
    Axis along = Axis.of(x.shape, axis);
    return Tensor.result(
        along.reduce(Reduction.SUM, x.data()),
        Shapes.without(x.shape, axis),
        dy -> {
          float[] dx = x.node().accumulator();
          along.spread(Arithmetic.ADD, dx, dy, dx);
        },
        x);
  }

  static Tensor max(Tensor x, int axis) {
    Axis along = Axis.of(x.shape, axis);
    int[] firsts = new int[along.outer()];
    int[] counts = new int[along.outer()];
    Arrays.setAll(firsts, i -> i * along.length());
    Arrays.fill(counts, along.length());
    return ofRanges(Reduction.MAX, x, along.inner(), firsts, counts, Shapes.without(x.shape, axis));
  }

  /** The sums of [batch, time, channel] up to and including each step. */
  static Tensor runningSum(Tensor x) {
    Axis time = Axis.of(x.shape, 1);
    float[] y = Workspace.copy(x.data(), x.size());
    int width = time.inner();
    for (int row = 0; row < time.outer() * time.length(); row++) {
      if (row % time.length() > 0) {
        Kernels.active()
            .combineWithRow(Arithmetic.ADD, y, y, row * width, y, (row - 1) * width, 1, width);
      }
    }
    return Tensor.result(
        y,
        x.shape,
        dy -> {
          for (int row = time.outer() * time.length() - 1; row > 0; row--) {
            if (row % time.length() > 0) {
              Kernels.active()
                  .combineWithRow(
                      Arithmetic.ADD, dy, dy, (row - 1) * width, dy, row * width, 1, width);
            }
          }
          x.node().pass(dy);
        },
        x);
  }

  /**
   * With {@code x} seen as rows of {@code width}, folds counts[i] rows from firsts[i] into row i.
   */
  static Tensor ofRanges(
      Reduction op, Tensor x, int width, int[] firsts, int[] counts, int[] shape) {
    Kernels kernels = Kernels.active();
    float[] values = x.data();
    float[] y = Workspace.take(firsts.length * width);
    for (int i = 0; i < firsts.length; i++) {
      kernels.reduceColumns(op, values, firsts[i] * width, y, i * width, counts[i], width);
    }
    return Tensor.result(
        y,
        shape,
        dy -> {
          float[] dx = x.node().accumulator();
          for (int i = 0; i < firsts.length; i++) {
            int at = firsts[i] * width;
            if (op == Reduction.MAX) {
              kernels.routeToMaxima(values, dx, at, y, dy, i * width, counts[i], width);
            } else {
              kernels.combineWithRow(Arithmetic.ADD, dx, dx, at, dy, i * width, counts[i], width);
            }
          }
        },
        x);
  }
}
