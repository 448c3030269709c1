package glad.tensor;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Reduction;

/**
 * An array seen as [outer, length, inner]. Reducing the middle axis, and spreading such a reduced
 * array back over it, are the two loops behind broadcasting, softmax and normalisation.
 */
record Axis(int outer, int length, int inner) {

  static Axis of(int[] shape, int axis) {
    int at = Shapes.axis(shape, axis);
    return new Axis(Shapes.size(shape, 0, at), shape[at], Shapes.size(shape, at + 1, shape.length));
  }

  int size() {
    return outer * length * inner;
  }

  int reducedSize() {
    return outer * inner;
  }

  /** Folds {@code x} into a fresh [outer, inner]. */
  float[] reduce(Reduction op, float[] x) {
    if (length == 1) {
      return Workspace.copy(x, size());
    }
    float[] y = Workspace.take(reducedSize());
    Kernels kernels = Kernels.active();
    if (inner == 1) {
      kernels.reduceRows(op, x, y, outer, length);
    } else {
      for (int o = 0; o < outer; o++) {
        kernels.reduceColumns(op, x, o * length * inner, y, o * inner, length, inner);
      }
    }
    return y;
  }

  /** The sums of {@code a * b} along the axis, as a fresh [outer, inner]. */
  float[] dot(float[] a, float[] b) {
    float[] products = each(Arithmetic.MULTIPLY, a, b, Workspace.take(size()));
    if (length == 1) {
      return products;
    }
    float[] sums = reduce(Reduction.SUM, products);
    Workspace.release(products);
    return sums;
  }

  /** Sets and returns {@code y = x op reduced}, repeating [outer, inner] along the axis. */
  float[] spread(Arithmetic op, float[] x, float[] reduced, float[] y) {
    Kernels kernels = Kernels.active();
    if (inner == 1) {
      kernels.combineWithColumn(op, x, y, reduced, outer, length);
    } else {
      for (int o = 0; o < outer; o++) {
        kernels.combineWithRow(op, x, y, o * length * inner, reduced, o * inner, length, inner);
      }
    }
    return y;
  }

  /** Sets and returns {@code y = a op b}, all of full size. */
  float[] each(Arithmetic op, float[] a, float[] b, float[] y) {
    Kernels.active().combineWithRow(op, a, y, 0, b, 0, 1, size());
    return y;
  }
}
