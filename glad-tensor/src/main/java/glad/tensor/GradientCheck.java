package glad.tensor;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Compares derivatives with finite differences.
 *
 * <p>The function is called many times and must give the same result for the same variables, so it
 * should seed any generator afresh. A result of several values is projected on a fixed random
 * direction. An error is relative to the largest gradient of its variable, or absolute below 1.
 */
public final class GradientCheck {
  /** The error that float32 differences of a right derivative stay under. */
  public static final double TOLERANCE = 5e-3;

  /**
   * How far below and above the value to look. A large span may cross a kink and a small one drowns
   * in rounding, so several are tried; right beside a kink, only one side tells the slope.
   */
  private static final float[][] SPANS = {
    {1e-2f, 1e-2f}, {2e-3f, 2e-3f}, {4e-4f, 4e-4f}, {1e-4f, 1e-4f}, {0, 1e-3f}, {1e-3f, 0}
  };

  private static final int POSITIONS_PER_VARIABLE = 48;

  /** The worst disagreement: at position {@code index} of variable number {@code variable}. */
  public record Result(double error, int variable, int index, double analytic, double numeric) {
    public boolean passed() {
      return error <= TOLERANCE;
    }
  }

  private GradientCheck() {}

  /** Checks the gradients of tensors made by {@link Tensor#variable}. */
  public static Result of(Supplier<Tensor> function, Tensor... variables) {
    return of(function, List.of(variables));
  }

  /** Checks variables or {@link Parameters#trainable()}. Clears their gradients. */
  public static Result of(Supplier<Tensor> function, List<Tensor> variables) {
    if (variables.isEmpty() || !variables.stream().allMatch(Tensor::requiresGradient)) {
      throw new IllegalArgumentException(
          "a gradient check needs variables or trainable parameters");
    }
    SplittableRandom random = new SplittableRandom(1);
    variables.forEach(variable -> variable.node().clear());
    Tensor output = function.get();
    float[] direction = new float[output.size()];
    for (int i = 0; i < direction.length; i++) {
      direction[i] = (float) random.nextDouble(0.5, 1.5) * (random.nextBoolean() ? 1 : -1);
    }
    if (output.requiresGradient()) {
      output.mul(Tensor.wrap(direction, output.shape)).sum().backward();
    }
    Result worst = new Result(0, 0, 0, 0, 0);
    for (int v = 0; v < variables.size(); v++) {
      Tensor variable = variables.get(v);
      float[] gradient = variable.gradient();
      variable.node().clear();
      double scale = 1;
      for (float value : gradient) {
        scale = Math.max(scale, Math.abs(value));
      }
      for (int n = 0; n < Math.min(gradient.length, POSITIONS_PER_VARIABLE); n++) {
        int index = gradient.length <= POSITIONS_PER_VARIABLE ? n : random.nextInt(gradient.length);
        Result best = new Result(Double.POSITIVE_INFINITY, v, index, gradient[index], Double.NaN);
        for (int s = 0; s < SPANS.length && !best.passed(); s++) {
          double numeric = slope(function, direction, variable.data(), index, SPANS[s]);
          double error = Math.abs(numeric - gradient[index]) / scale;
          if (error < best.error) {
            best = new Result(error, v, index, gradient[index], numeric);
          }
        }
        worst = best.error > worst.error ? best : worst;
      }
    }
    return worst;
  }

  private static double slope(
      Supplier<Tensor> function, float[] direction, float[] values, int index, float[] span) {
    float original = values[index];
    float high = original + span[1];
    float low = original - span[0];
    try {
      values[index] = high;
      float[] above = function.get().toArray();
      values[index] = low;
      float[] below = function.get().toArray();
      double rise = 0;
      for (int i = 0; i < direction.length; i++) {
        rise += direction[i] * ((double) above[i] - below[i]);
      }
      return rise / (high - low);
    } finally {
      values[index] = original;
    }
  }
}
