package glad.tensor;

import static glad.tensor.kernel.Arithmetic.MULTIPLY;
import static glad.tensor.kernel.Arithmetic.SUBTRACT;

import glad.tensor.kernel.Reduction;

/** Centring and scaling along an axis. */
final class Normalization {
  /** Added to a variance before its root is taken. */
  static final float EPSILON = 1e-5f;

  private static final float SHORTEST = 1e-12f;

  /** Standardised values, with the statistics that were removed; the variance divides by n. */
  record Standardized(Tensor values, float[] means, float[] variances) {}

  private Normalization() {}

  static Tensor unitLength(Tensor x, int axis) {
    Axis along = Axis.of(x.shape, axis);
    float[] scales = along.dot(x.data(), x.data());
    for (int i = 0; i < along.reducedSize(); i++) {
      float length = (float) Math.sqrt(scales[i]);
      // A zero vector has no direction to move in; any other gradient here would be enormous.
      scales[i] = length < SHORTEST ? 0 : 1 / length;
    }
    float[] y = along.spread(MULTIPLY, x.data(), scales, Workspace.take(x.size()));
    return Tensor.result(
        y,
        x.shape,
        dy -> {
          remove(along, dy, y, along.dot(dy, y));
          x.node().pass(along.spread(MULTIPLY, dy, scales, dy));
        },
        x);
  }

  static Standardized standardize(Tensor x, Axis along) {
    float[] means = averaged(along, along.reduce(Reduction.SUM, x.data()));
    float[] y = along.spread(SUBTRACT, x.data(), means, Workspace.take(x.size()));
    float[] variances = averaged(along, along.dot(y, y));
    float[] scales = Workspace.take(along.reducedSize());
    for (int i = 0; i < along.reducedSize(); i++) {
      scales[i] = 1 / (float) Math.sqrt(variances[i] + EPSILON);
    }
    along.spread(MULTIPLY, y, scales, y);
    Tensor values =
        Tensor.result(
            y,
            x.shape,
            dy -> {
              along.spread(SUBTRACT, dy, averaged(along, along.reduce(Reduction.SUM, dy)), dy);
              remove(along, dy, y, averaged(along, along.dot(dy, y)));
              x.node().pass(along.spread(MULTIPLY, dy, scales, dy));
            },
            x);
    return new Standardized(values, means, variances);
  }

  /** {@code dy -= y * amounts}: the part of a gradient that rescaling undoes. */
  private static void remove(Axis along, float[] dy, float[] y, float[] amounts) {
    float[] parallel = along.spread(MULTIPLY, y, amounts, Workspace.take(along.size()));
    along.each(SUBTRACT, dy, parallel, dy);
    Workspace.release(parallel);
  }

  private static float[] averaged(Axis along, float[] sums) {
    float count = (float) along.length();
    for (int i = 0; i < along.reducedSize(); i++) {
      sums[i] /= count;
    }
    return sums;
  }
}
