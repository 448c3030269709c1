package glad.tensor;

import glad.tensor.kernel.Arithmetic;
import glad.tensor.kernel.Elementary;
import glad.tensor.kernel.Kernels;

/** Functions of one value at a time. */
final class Pointwise {
  private interface Value {
    float at(float x);
  }

  private interface Slope {
    float at(float x, float y);
  }

  private Pointwise() {}

  static Tensor sqrt(Tensor input) {
    return map(input, x -> (float) Math.sqrt(x), (x, y) -> y == 0 ? 0 : 0.5f / y);
  }

  static Tensor abs(Tensor input) {
    return map(input, Math::abs, (x, y) -> Math.signum(x));
  }

  static Tensor log(Tensor input) {
    return map(input, x -> (float) Elementary.log(x), (x, y) -> 1 / x);
  }

  static Tensor sinh(Tensor input) {
    return map(input, Elementary::sinh, (x, y) -> (float) Math.sqrt(1 + (double) y * y));
  }

  static Tensor asinh(Tensor input) {
    return map(input, Elementary::asinh, (x, y) -> (float) (1 / Math.sqrt(1 + (double) x * x)));
  }

  static Tensor elu(Tensor input) {
    return map(input, x -> x > 0 ? x : Elementary.exp(x) - 1, (x, y) -> Math.min(y, 0) + 1);
  }

  static Tensor softplus(Tensor input) {
    return map(input, Elementary::softplus, (x, y) -> 1 / (1 + Elementary.exp(-x)));
  }

  static Tensor exp(Tensor x) {
    float[] y = Workspace.take(x.size());
    Kernels.active().exp(x.data(), y, x.size());
    return Tensor.result(
        y,
        x.shape,
        dy -> {
          Kernels.active().combineWithRow(Arithmetic.MULTIPLY, dy, dy, 0, y, 0, 1, x.size());
          x.node().pass(dy);
        },
        x);
  }

  static Tensor dropout(Tensor x, double rate, Pass pass) {
    if (!(rate >= 0 && rate < 1)) {
      throw new IllegalArgumentException("a dropout rate is at least 0 and below 1, got " + rate);
    }
    if (rate == 0 || !pass.isTraining()) {
      return x;
    }
    long seed = pass.random().nextLong();
    float[] y = Workspace.take(x.size());
    Kernels.active().dropout(x.data(), y, x.size(), (float) rate, seed);
    return Tensor.result(
        y,
        x.shape,
        dy -> {
          Kernels.active().dropout(dy, dy, x.size(), (float) rate, seed);
          x.node().pass(dy);
        },
        x);
  }

  static Tensor maskedFill(Tensor x, boolean[] mask, float value) {
    boolean[] kept = mask.clone();
    float[] y = fill(Workspace.copy(x.data(), x.size()), x.size(), kept, value);
    return Tensor.result(y, x.shape, dy -> x.node().pass(fill(dy, x.size(), kept, 0)), x);
  }

  /** Overwrites the masked values, repeating the mask, and returns the same array. */
  static float[] fill(float[] values, int size, boolean[] mask, float value) {
    if (size > 0 && (mask.length == 0 || size % mask.length != 0)) {
      throw new IllegalArgumentException(
          "a mask of " + mask.length + " does not fit " + size + " values");
    }
    for (int start = 0; start < size; start += mask.length) {
      for (int i = 0; i < mask.length; i++) {
        if (mask[i]) {
          values[start + i] = value;
        }
      }
    }
    return values;
  }

  private static Tensor map(Tensor input, Value value, Slope slope) {
    int size = input.size();
    float[] x = input.data();
    float[] y = Workspace.take(size);
    for (int i = 0; i < size; i++) {
      y[i] = value.at(x[i]);
    }
    return Tensor.result(
        y,
        input.shape,
        dy -> {
          for (int i = 0; i < size; i++) {
            dy[i] *= slope.at(x[i], y[i]);
          }
          input.node().pass(dy);
        },
        input);
  }
}
