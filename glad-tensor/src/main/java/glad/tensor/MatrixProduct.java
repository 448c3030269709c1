package glad.tensor;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import java.util.Arrays;

/** Batched matrix products, with either side transposed. */
final class MatrixProduct {

  /** A batch of [rows, columns] matrices, or one shared by the batch, perhaps stored transposed. */
  private record Matrices(float[] data, int rows, int columns, boolean transposed, boolean shared) {
    static Matrices of(Tensor x, boolean transposed) {
      Matrices stored = new Matrices(x.data(), x.size(-2), x.size(-1), false, x.rank() == 2);
      return transposed ? stored.transpose() : stored;
    }

    Matrices transpose() {
      return new Matrices(data, columns, rows, !transposed, shared);
    }

    int at(int index) {
      return shared ? 0 : index * rows * columns;
    }
  }

  private MatrixProduct() {}

  static Tensor of(Tensor a, boolean transposeA, Tensor b, boolean transposeB) {
    Matrices left = Matrices.of(a, transposeA);
    Matrices right = Matrices.of(b, transposeB);
    if (left.columns != right.rows
        || !(left.shared
            || right.shared
            || Arrays.equals(a.shape, 0, a.rank() - 2, b.shape, 0, b.rank() - 2))) {
      throw Shapes.mismatch("multiply", a.shape, b.shape);
    }
    int[] shape =
        Shapes.with(Shapes.with(left.shared ? b.shape : a.shape, -2, left.rows), -1, right.columns);
    if (right.shared && !left.shared && !transposeA) {
      Tensor rows = a.reshape(Shapes.size(a.shape, 0, a.rank() - 1), left.columns);
      return of(rows, false, b, transposeB).reshape(shape);
    }
    int batch = Shapes.size(shape, 0, shape.length - 2);
    return Tensor.result(
        multiply(left, right, batch, false),
        shape,
        dy -> {
          Matrices d = new Matrices(dy, left.rows, right.columns, false, false);
          if (a == b && transposeB) {
            // Both sides are one tensor, so one product with dy + dyᵀ serves for two.
            addTransposes(dy, batch, left.rows);
            a.node().add(multiply(d, left, batch, false));
            return;
          }
          if (a.requiresGradient()) {
            a.node()
                .add(
                    transposeA
                        ? multiply(right, d.transpose(), batch, left.shared)
                        : multiply(d, right.transpose(), batch, left.shared));
          }
          if (b.requiresGradient()) {
            b.node()
                .add(
                    transposeB
                        ? multiply(d.transpose(), left, batch, right.shared)
                        : multiply(left.transpose(), d, batch, right.shared));
          }
        },
        a,
        b);
  }

  private static void addTransposes(float[] squares, int batch, int side) {
    int size = side * side;
    float[] transposed = Workspace.take(size);
    for (int i = 0; i < batch; i++) {
      Kernels.active().transpose(squares, i * size, transposed, 0, side, side);
      Kernels.active()
          .combineWithRow(Arithmetic.ADD, squares, squares, i * size, transposed, 0, 1, size);
    }
    Workspace.release(transposed);
  }

  /** The product of each pair, or the sum of those products. */
  private static float[] multiply(Matrices a, Matrices b, int batch, boolean summed) {
    Kernels kernels = Kernels.active();
    int m = a.rows;
    int n = b.columns;
    int k = a.columns;
    float[] c =
        summed ? Workspace.zeros(Shapes.size(m, n)) : Workspace.take(Shapes.size(batch, m, n));
    float[] right = b.transposed ? Workspace.take(k * n) : b.data;
    for (int i = 0; i < batch; i++) {
      if (b.transposed && (i == 0 || !b.shared)) {
        kernels.transpose(b.data, b.at(i), right, 0, n, k);
      }
      kernels.gemm(
          m,
          n,
          k,
          a.data,
          a.at(i),
          a.transposed ? 1 : k,
          a.transposed ? m : 1,
          right,
          b.transposed ? 0 : b.at(i),
          n,
          c,
          summed ? 0 : i * m * n,
          n,
          summed);
    }
    if (b.transposed) {
      Workspace.release(right);
    }
    return c;
  }
}
