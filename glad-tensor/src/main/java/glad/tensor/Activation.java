package glad.tensor;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Kernels;
import org.jspecify.annotations.Nullable;

/** A non-linearity that {@link Linear} and {@link Conv1d} can apply while a result is in cache. */
public enum Activation {
  NONE,
  RELU,
  /** Slope 0.01 below zero. */
  LEAKY_RELU,
  GELU;

  /** Applies it as an operation of its own. */
  public Tensor apply(Tensor x) {
    if (this == NONE) {
      return x;
    }
    int size = x.size();
    float[] y = Workspace.take(size);
    float[] slopes = slopes(size, x.requiresGradient());
    forward(x.data(), y, slopes, 0, size);
    return Tensor.result(
        y,
        x.shape,
        dy -> {
          backward(y, slopes, dy, 0, size);
          x.node().pass(dy);
        },
        x);
  }

  /** Room for the derivative, if it is wanted and cannot be read from the output. */
  float @Nullable [] slopes(int size, boolean wanted) {
    return this == GELU && wanted ? Workspace.take(size) : null;
  }

  void forward(float[] x, float[] y, float @Nullable [] slopes, int at, int count) {
    if (this == GELU) {
      Kernels.active().gelu(x, y, slopes, at, count);
    } else if (this != NONE) {
      Kernels.active().rectify(x, x, y, at, count, leak());
    }
  }

  /** Turns the gradient of the output into that of the input, in place. */
  void backward(float[] y, float @Nullable [] slopes, float[] dy, int at, int count) {
    if (slopes != null) {
      Kernels.active().combineWithRow(Arithmetic.MULTIPLY, dy, dy, at, slopes, at, 1, count);
    } else if (this != NONE) {
      Kernels.active().rectify(y, dy, dy, at, count, leak());
    }
  }

  /** A rectifier's slope below zero; 1 for the others. */
  float leak() {
    return this == LEAKY_RELU ? 0.01f : this == RELU ? 0 : 1;
  }
}
