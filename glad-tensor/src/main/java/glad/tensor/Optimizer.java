package glad.tensor;

import java.util.IdentityHashMap;
import java.util.function.IntFunction;

/**
 * Gradient descent on a store's parameters, with PyTorch's update rules and default constants. A
 * weight that a step leaves below 1e-12 in size becomes zero.
 */
public final class Optimizer {
  private static final float NEGLIGIBLE = 1e-12f;

  /** The rule and state for one tensor. */
  private interface Rule {
    void update(float[] weights, float[] gradient, double rate);
  }

  private final Parameters parameters;
  private final IntFunction<Rule> ruleForSize;
  private final IdentityHashMap<Tensor, Rule> rules = new IdentityHashMap<>();
  private double learningRate;

  private Optimizer(Parameters parameters, double learningRate, IntFunction<Rule> ruleForSize) {
    if (parameters.isFrozen()) {
      throw new IllegalArgumentException("frozen parameters cannot be trained");
    }
    this.parameters = parameters;
    this.ruleForSize = ruleForSize;
    setLearningRate(learningRate);
  }

  /** Adam, with betas 0.9 and 0.999 and epsilon 1e-8. */
  public static Optimizer adam(Parameters parameters, double learningRate) {
    return adamW(parameters, learningRate, 0);
  }

  /** Adam with decoupled decay: each step shrinks weights by {@code learningRate * weightDecay}. */
  public static Optimizer adamW(Parameters parameters, double learningRate, double weightDecay) {
    return new Optimizer(parameters, learningRate, size -> new Adam(size, weightDecay));
  }

  /** Stochastic gradient descent; {@code weightDecay * weight} is added to the gradient. */
  public static Optimizer sgd(
      Parameters parameters, double learningRate, double momentum, double weightDecay) {
    return new Optimizer(
        parameters,
        learningRate,
        size -> sgdRule(new float[size], (float) momentum, (float) weightDecay));
  }

  public double learningRate() {
    return learningRate;
  }

  /** Sets the rate of the following steps, as a schedule does. */
  public void setLearningRate(double rate) {
    if (!(rate >= 0 && Double.isFinite(rate))) {
      throw new IllegalArgumentException("a learning rate is finite and not negative, got " + rate);
    }
    learningRate = rate;
  }

  /**
   * Propagates a loss and takes a step, unless the loss is constant or not finite.
   *
   * @return the loss before the step, for the caller to record and to check
   */
  public float minimize(Tensor loss) {
    float value = loss.item();
    if (Float.isFinite(value) && loss.requiresGradient()) {
      loss.backward();
      step();
    }
    return value;
  }

  /** Updates each parameter that has gathered a gradient, and clears that gradient. */
  public void step() {
    for (Tensor tensor : parameters.trainable()) {
      float[] gradient = tensor.node().gradient();
      if (gradient != null) {
        rules
            .computeIfAbsent(tensor, key -> ruleForSize.apply(key.size()))
            .update(tensor.data(), gradient, learningRate);
        dropNegligible(tensor.data());
        tensor.node().clear();
      }
    }
  }

  /**
   * Decay shrinks the weights of unused units without end, and products that underflow are thirty
   * times slower on Intel's processors.
   */
  private static void dropNegligible(float[] weights) {
    for (int i = 0; i < weights.length; i++) {
      if (Math.abs(weights[i]) < NEGLIGIBLE) {
        weights[i] = 0;
      }
    }
  }

  private static Rule sgdRule(float[] velocity, float momentum, float decay) {
    return (weights, gradient, rate) -> {
      float stride = (float) rate;
      for (int i = 0; i < weights.length; i++) {
        velocity[i] = momentum * velocity[i] + (gradient[i] + decay * weights[i]);
        weights[i] -= stride * velocity[i];
      }
    };
  }

  private static final class Adam implements Rule {
    private final float[] means;
    private final float[] squares;
    private final double decay;
    private double meanBias = 1;
    private double squareBias = 1;

    Adam(int size, double decay) {
      this.means = new float[size];
      this.squares = new float[size];
      this.decay = decay;
    }

    @Override
    public void update(float[] weights, float[] gradient, double rate) {
      meanBias *= 0.9;
      squareBias *= 0.999;
      double root = Math.sqrt(1 - squareBias);
      // Separate short loops, because C2 vectorises only those.
      track(means, squares, gradient);
      descend(
          weights,
          means,
          squares,
          (float) (1 - rate * decay),
          (float) (rate * root / (1 - meanBias)),
          (float) (1e-8 * root));
    }

    private static void track(float[] means, float[] squares, float[] gradient) {
      for (int i = 0; i < means.length; i++) {
        means[i] = 0.9f * means[i] + 0.1f * gradient[i];
      }
      for (int i = 0; i < squares.length; i++) {
        squares[i] = 0.999f * squares[i] + 0.001f * gradient[i] * gradient[i];
      }
    }

    private static void descend(
        float[] weights, float[] means, float[] squares, float kept, float stride, float epsilon) {
      for (int i = 0; i < weights.length; i++) {
        weights[i] =
            kept * weights[i] - stride * means[i] / ((float) Math.sqrt(squares[i]) + epsilon);
      }
    }
  }
}
