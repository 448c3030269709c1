package glad.tensor;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import java.util.Arrays;
import java.util.Objects;

/** Operations that move values without changing them. */
final class Rearrangements {
  private Rearrangements() {}

  static Tensor reshape(Tensor x, int[] requested) {
    int[] shape = requested.clone();
    for (int axis = 0; axis < shape.length; axis++) {
      if (shape[axis] == -1) {
        shape[axis] = x.size() / Math.max(1, Shapes.size(Shapes.without(shape, axis)));
      }
    }
    if (Shapes.size(shape) != x.size()) {
      throw Shapes.mismatch("reshape between", x.shape, requested);
    }
    return Tensor.result(x.data(), shape, dy -> x.node().pass(dy), x);
  }

  static Tensor unsqueeze(Tensor x, int axis) {
    int[] shape = Shapes.padded(x.shape, x.rank() + 1);
    int at = Shapes.axis(shape, axis);
    System.arraycopy(x.shape, 0, shape, 0, at);
    shape[at] = 1;
    return reshape(x, shape);
  }

  static Tensor transpose(Tensor x, int first, int second) {
    int[] order = new int[x.rank()];
    Arrays.setAll(order, axis -> axis);
    order[Shapes.axis(x.shape, first)] = second;
    order[Shapes.axis(x.shape, second)] = first;
    return permute(x, order);
  }

  static Tensor permute(Tensor x, int[] order) {
    int[] axes = Arrays.stream(order).map(axis -> Shapes.axis(x.shape, axis)).distinct().toArray();
    if (order.length != x.rank() || axes.length != x.rank()) {
      throw new IllegalArgumentException(
          Arrays.toString(order) + " is no order of the axes of " + x);
    }
    int[] shape = new int[axes.length];
    int[] strides = new int[axes.length];
    for (int i = 0; i < axes.length; i++) {
      shape[i] = x.shape[axes[i]];
      strides[i] = Shapes.size(x.shape, axes[i] + 1, axes.length);
    }
    return strided(x, shape, strides);
  }

  static Tensor expand(Tensor x, int[] shape) {
    if (!Arrays.equals(Shapes.broadcast(x.shape, shape), shape)) {
      throw Shapes.mismatch("expand between", x.shape, shape);
    }
    if (Shapes.size(shape) == x.size()) {
      return shape.length == x.rank() && x.size() > 0 ? x : reshape(x, shape);
    }
    int[] padded = Shapes.padded(x.shape, shape.length);
    int[] strides = new int[shape.length];
    Arrays.setAll(strides, i -> padded[i] == 1 ? 0 : Shapes.size(padded, i + 1, shape.length));
    return strided(x, shape, strides);
  }

  static Tensor slice(Tensor x, int axis, int from, int to) {
    Axis along = Axis.of(x.shape, axis);
    Objects.checkFromToIndex(from, to, along.length());
    int[] starts = new int[along.outer()];
    Arrays.setAll(starts, o -> (o * along.length() + from) * along.inner());
    return runs(x, starts, (to - from) * along.inner(), Shapes.with(x.shape, axis, to - from));
  }

  static Tensor gather(Tensor x, int axis, int[] indices) {
    Axis along = Axis.of(x.shape, axis);
    int[] starts = new int[along.outer() * indices.length];
    for (int i = 0; i < starts.length; i++) {
      int index = Objects.checkIndex(indices[i % indices.length], along.length());
      starts[i] = (i / indices.length * along.length() + index) * along.inner();
    }
    return runs(x, starts, along.inner(), Shapes.with(x.shape, axis, indices.length));
  }

  static Tensor crop(Tensor x, int[] firsts, int length) {
    Axis time = Axis.of(x.shape, 1);
    if (firsts.length != time.outer()) {
      throw new IllegalArgumentException(firsts.length + " positions do not fit the rows of " + x);
    }
    int[] starts = new int[firsts.length];
    for (int b = 0; b < starts.length; b++) {
      Objects.checkFromIndexSize(firsts[b], length, time.length());
      starts[b] = (b * time.length() + firsts[b]) * time.inner();
    }
    return runs(x, starts, length * time.inner(), Shapes.with(x.shape, 1, length));
  }

  static Tensor concat(int axis, Tensor[] given) {
    if (given.length == 0) {
      throw new IllegalArgumentException("there is nothing to concatenate");
    }
    Tensor[] parts = given.clone();
    int length = 0;
    for (Tensor part : parts) {
      if (!Arrays.equals(Shapes.with(part.shape, axis, 0), Shapes.with(parts[0].shape, axis, 0))) {
        throw Shapes.mismatch("concatenate", parts[0].shape, part.shape);
      }
      length += part.size(axis);
    }
    int[] shape = Shapes.with(parts[0].shape, axis, length);
    Axis along = Axis.of(shape, axis);
    int row = length * along.inner();
    float[] y = Workspace.take(Shapes.size(shape));
    int at = 0;
    for (Tensor part : parts) {
      int run = part.size(axis) * along.inner();
      float[] values = part.data();
      for (int o = 0; o < along.outer(); o++) {
        if (run == 1) {
          y[o * row + at] = values[o];
        } else {
          System.arraycopy(values, o * run, y, o * row + at, run);
        }
      }
      at += run;
    }
    return Tensor.result(
        y,
        shape,
        dy -> {
          int from = 0;
          for (Tensor part : parts) {
            int run = part.size(axis) * along.inner();
            if (part.requiresGradient()) {
              float[] dx = Workspace.take(part.size());
              for (int o = 0; o < along.outer(); o++) {
                System.arraycopy(dy, o * row + from, dx, o * run, run);
              }
              part.node().add(dx);
            }
            from += run;
          }
        },
        parts);
  }

  /** Lays end to end the runs of {@code length} values that begin at {@code starts}. */
  static Tensor runs(Tensor x, int[] starts, int length, int[] shape) {
    float[] values = x.data();
    float[] y = Workspace.take(Shapes.size(shape));
    for (int i = 0; i < starts.length; i++) {
      if (length == 1) {
        y[i] = values[starts[i]];
      } else {
        System.arraycopy(values, starts[i], y, i * length, length);
      }
    }
    return Tensor.result(
        y,
        shape,
        dy -> {
          float[] dx = x.node().accumulator();
          for (int i = 0; i < starts.length; i++) {
            if (length == 1) {
              dx[starts[i]] += dy[i];
            } else {
              Kernels.active()
                  .combineWithRow(Arithmetic.ADD, dx, dx, starts[i], dy, i * length, 1, length);
            }
          }
        },
        x);
  }

  /** Reads {@code x} with a step of its own for each axis of the result. */
  private static Tensor strided(Tensor x, int[] shape, int[] strides) {
    int rank = shape.length;
    int length = 1;
    while (rank > 0 && (strides[rank - 1] == length || shape[rank - 1] == 1)) {
      length *= shape[--rank];
    }
    int[] starts = {0};
    for (int axis = 0; axis < rank; axis++) {
      int[] finer = new int[Shapes.size(starts.length, shape[axis])];
      for (int i = 0; i < starts.length; i++) {
        for (int j = 0; j < shape[axis]; j++) {
          finer[i * shape[axis] + j] = starts[i] + j * strides[axis];
        }
      }
      starts = finer;
    }
    return runs(x, starts, length, shape);
  }
}
