package glad.tensor;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A network's named tensors, in the order in which they were declared.
 *
 * <p>A network declares its tensors in the store that it is built on. A {@linkplain #seeded seeded}
 * store initialises them, and they gather gradients. A frozen store already has the values and
 * hands them out as constants: the same building code then gives a network that records no graph
 * and that many threads can run at once.
 *
 * <p>A {@linkplain #scope scope} is a view of the names under a prefix. Every method sees only its
 * own scope, with names relative to it.
 */
public final class Parameters {
  private final Map<String, Tensor> tensors;
  private final String prefix;
  private final @Nullable RandomGenerator random;

  /** For a replica, the tensors whose values it shares. */
  private final @Nullable Parameters original;

  private Parameters(Map<String, Tensor> tensors, String prefix, @Nullable RandomGenerator random) {
    this(tensors, prefix, random, null);
  }

  private Parameters(
      Map<String, Tensor> tensors,
      String prefix,
      @Nullable RandomGenerator random,
      @Nullable Parameters original) {
    this.original = original;
    this.tensors = tensors;
    this.prefix = prefix;
    this.random = random;
  }

  /** An empty, trainable store whose initial values are drawn from {@code random}. */
  public static Parameters seeded(RandomGenerator random) {
    return new Parameters(new LinkedHashMap<>(), "", random);
  }

  /** A frozen store holding a copy of {@linkplain #export() exported} values. */
  public static Parameters frozen(Map<String, float[]> values) {
    Map<String, Tensor> tensors = new LinkedHashMap<>();
    values.forEach((name, array) -> tensors.put(name, Tensor.of(array, array.length)));
    return new Parameters(tensors, "", null);
  }

  /** A frozen store of the present values: a snapshot, or a momentum network. */
  public Parameters frozenCopy() {
    return freeze(Tensor::keep);
  }

  /** A frozen store that shares these values, and so follows their training. */
  public Parameters frozenView() {
    return freeze(tensor -> Tensor.wrap(tensor.data(), tensor.shape));
  }

  /**
   * An empty store for building the same network again. That shares these values, buffers included,
   * but gathers gradients of its own, so another thread may run it between the optimiser's steps.
   */
  public Parameters replica() {
    if (isFrozen()) {
      throw new IllegalStateException("frozen parameters need no replica; share them");
    }
    return new Parameters(new LinkedHashMap<>(), "", new SplittableRandom(0), this);
  }

  /** Adds the gradients that a {@link #replica} has gathered to these, and clears them there. */
  public void takeGradients(Parameters replica) {
    replica.tensors.forEach(
        (name, tensor) -> {
          float[] gradient = tensor.node().gradient();
          if (gradient != null) {
            Objects.requireNonNull(tensors.get(prefix + name)).node().pass(gradient);
            tensor.node().clear();
          }
        });
  }

  public boolean isFrozen() {
    return random == null;
  }

  /** The view of the names that start with {@code name} and a dot. */
  public Parameters scope(String name) {
    return new Parameters(tensors, prefix + name + ".", random, original);
  }

  /** Declares a parameter that starts uniform within ±{@code bound}. */
  public Tensor uniform(String name, double bound, int... shape) {
    return drawn(name, shape, source -> bound * (2 * source.nextDouble() - 1));
  }

  /** Declares a parameter that starts normal, with mean 0. */
  public Tensor normal(String name, double deviation, int... shape) {
    // Box-Muller on StrictMath, since the JDK's own algorithm is not specified.
    return drawn(
        name,
        shape,
        source ->
            deviation
                * Math.sqrt(-2 * StrictMath.log(1 - source.nextDouble()))
                * StrictMath.cos(2 * Math.PI * source.nextDouble()));
  }

  /** Declares a parameter that starts at one value throughout. */
  public Tensor filled(String name, double value, int... shape) {
    return drawn(name, shape, source -> value);
  }

  /** Declares a parameter that starts at the given values. */
  public Tensor of(String name, float[] values, int... shape) {
    return declare(name, shape, source -> Tensor.variable(values, shape));
  }

  /** Declares state that is saved, copied and averaged with the rest, but never trained. */
  public Tensor buffer(String name, double value, int... shape) {
    float[] values = new float[Shapes.size(shape)];
    Arrays.fill(values, (float) value);
    return buffer(name, values, shape);
  }

  /** Declares a buffer that starts at the given values. */
  public Tensor buffer(String name, float[] values, int... shape) {
    return declare(name, shape, source -> Tensor.of(values, shape));
  }

  /** Every tensor by name, buffers included, in order. */
  public Map<String, Tensor> named() {
    Map<String, Tensor> named = new LinkedHashMap<>();
    tensors.forEach(
        (name, tensor) -> {
          if (name.startsWith(prefix)) {
            named.put(name.substring(prefix.length()), tensor);
          }
        });
    return named;
  }

  /** The tensors that gather gradients, in order; none if the store is frozen. */
  public List<Tensor> trainable() {
    return named().values().stream().filter(Tensor::requiresGradient).toList();
  }

  /** The number of values, buffers included. */
  public long count() {
    return named().values().stream().mapToLong(Tensor::size).sum();
  }

  /** A copy of every tensor's values, in order. */
  public Map<String, float[]> export() {
    Map<String, float[]> values = new LinkedHashMap<>();
    named().forEach((name, tensor) -> values.put(name, tensor.toArray()));
    return values;
  }

  /** Overwrites every tensor with the exported values of its name. */
  public void load(Map<String, float[]> values) {
    copyFrom(frozen(values));
  }

  /** Overwrites every tensor with its namesake in {@code source}, which may hold others too. */
  public void copyFrom(Parameters source) {
    moveTowards(source, 0);
  }

  /** Sets every value to {@code momentum * itself + (1 - momentum) * source}. */
  public void moveTowards(Parameters source, double momentum) {
    Map<String, Tensor> own = named();
    // Check every name first, so that a refusal changes nothing.
    own.forEach((name, tensor) -> source.existing(name, tensor.size()));
    float rate = (float) (1 - momentum);
    own.forEach(
        (name, tensor) -> {
          float[] from = source.existing(name, tensor.size());
          float[] to = tensor.data();
          if (momentum == 0) {
            System.arraycopy(from, 0, to, 0, to.length);
          } else {
            for (int i = 0; i < to.length; i++) {
              to[i] += rate * (from[i] - to[i]);
            }
          }
        });
  }

  /** Forgets the gradients gathered so far. An optimiser's step does this by itself. */
  public void clearGradients() {
    trainable().forEach(tensor -> tensor.node().clear());
  }

  private Parameters freeze(UnaryOperator<Tensor> constant) {
    Map<String, Tensor> constants = named();
    constants.replaceAll((name, tensor) -> constant.apply(tensor));
    return new Parameters(constants, "", null);
  }

  private interface Draw {
    double next(RandomGenerator source);
  }

  private Tensor drawn(String name, int[] shape, Draw draw) {
    return declare(
        name,
        shape,
        source -> {
          float[] values = new float[Shapes.size(shape)];
          for (int i = 0; i < values.length; i++) {
            values[i] = (float) draw.next(source);
          }
          return Tensor.variable(values, shape);
        });
  }

  private Tensor declare(String name, int[] shape, Function<RandomGenerator, Tensor> initial) {
    if (random == null) {
      return Tensor.wrap(existing(name, Shapes.size(shape)), shape);
    }
    if (tensors.containsKey(prefix + name)) {
      throw new IllegalArgumentException(
          "parameter " + prefix + name + " is declared twice; give each layer its own scope");
    }
    Tensor tensor = initial.apply(random);
    if (original != null) {
      tensor =
          new Tensor(original.existing(prefix + name, tensor.size()), tensor.shape, tensor.node());
    }
    tensors.put(prefix + name, tensor);
    return tensor;
  }

  private float[] existing(String name, int size) {
    Tensor tensor = tensors.get(prefix + name);
    if (tensor == null || tensor.size() != size) {
      throw new IllegalArgumentException(
          "parameter "
              + prefix
              + name
              + " needs "
              + size
              + " values, but the stored weights have "
              + (tensor == null ? "none" : String.valueOf(tensor.size())));
    }
    return tensor.data();
  }
}
