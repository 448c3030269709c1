package glad.tensor;

import static glad.tensor.kernel.Arithmetic.ADD;
import static glad.tensor.kernel.Arithmetic.DIVIDE;
import static glad.tensor.kernel.Arithmetic.MULTIPLY;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Reduction;
import org.jspecify.annotations.Nullable;

/** Element-wise arithmetic on two tensors whose shapes broadcast. */
final class Broadcast {
  private Broadcast() {}

  static Tensor combine(Arithmetic op, Tensor a, Tensor b) {
    int[] shape = Shapes.broadcast(a.shape, b.shape);
    if (a.size() < b.size() && (op == ADD || op == MULTIPLY)) {
      return combine(op, b, a);
    }
    Tensor left = Rearrangements.expand(a, shape);
    Axis repeats = repeats(b.shape, shape);
    return repeats == null
        ? spread(op, left, Rearrangements.expand(b, shape), new Axis(1, 1, left.size()))
        : spread(op, left, b, repeats);
  }

  /** Combines a full-sized {@code a} with a {@code b} that repeats along one axis. */
  private static Tensor spread(Arithmetic op, Tensor a, Tensor b, Axis axis) {
    float[] y = axis.spread(op, a.data(), b.data(), Workspace.take(a.size()));
    return Tensor.result(
        y,
        a.shape,
        dy -> {
          if (op == DIVIDE) {
            axis.spread(DIVIDE, dy, b.data(), dy);
          }
          if (b.requiresGradient()) {
            b.node()
                .add(
                    switch (op) {
                      case ADD -> axis.reduce(Reduction.SUM, dy);
                      case SUBTRACT -> negate(axis.reduce(Reduction.SUM, dy), b.size());
                      case MULTIPLY -> axis.dot(dy, a.data());
                      case DIVIDE -> negate(axis.dot(dy, y), b.size());
                    });
          }
          if (a.requiresGradient()) {
            a.node().pass(op == MULTIPLY ? axis.spread(MULTIPLY, dy, b.data(), dy) : dy);
          }
        },
        a,
        b);
  }

  /** The one run of adjacent axes along which {@code small} repeats; null if there are several. */
  private static @Nullable Axis repeats(int[] small, int[] shape) {
    int[] padded = Shapes.padded(small, shape.length);
    int from = 0;
    while (from < shape.length && padded[from] == shape[from]) {
      from++;
    }
    if (from == shape.length) {
      return new Axis(1, 1, Shapes.size(shape));
    }
    int to = shape.length;
    while (padded[to - 1] == shape[to - 1]) {
      to--;
    }
    if (Shapes.size(padded, from, to) != 1) {
      return null;
    }
    return new Axis(
        Shapes.size(shape, 0, from),
        Shapes.size(shape, from, to),
        Shapes.size(shape, to, shape.length));
  }

  private static float[] negate(float[] values, int size) {
    for (int i = 0; i < size; i++) {
      values[i] = -values[i];
    }
    return values;
  }
}
