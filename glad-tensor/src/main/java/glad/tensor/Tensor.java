package glad.tensor;

import glad.tensor.kernel.Arithmetic;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A dense, row-major array of floats that remembers how it was computed.
 *
 * <p>Sequences are [batch, time, channel]. Negative axes count from the end. Operations return new
 * tensors, and record a graph only if an input {@linkplain #requiresGradient() requires a
 * gradient}; other tensors may be shared between threads. See also {@link Pooling}, {@link
 * Attention}, {@link Spectrum}, {@link CustomOperation} and the layers.
 */
public final class Tensor {
  final int[] shape;
  private final int size;
  private float @Nullable [] data;
  private Node node;

  /** The array may be longer than the tensor. */
  Tensor(float[] data, int[] shape, Node node) {
    this.data = data;
    this.shape = shape;
    this.size = Shapes.size(shape);
    this.node = node;
  }

  /** The result of an operation. */
  static Tensor result(float[] data, int[] shape, Node.Derivative derivative, Tensor... inputs) {
    Tensor result = new Tensor(data, shape, Node.of(Shapes.size(shape), derivative, inputs));
    Workspace.register(result);
    return result;
  }

  /** A constant holding a copy of {@code values}. */
  public static Tensor of(float[] values, int... shape) {
    return wrap(values.clone(), shape);
  }

  /** A constant that shares {@code values}, which must not change while it is in use. */
  public static Tensor wrap(float[] values, int... shape) {
    if (values.length != Shapes.size(shape)) {
      throw new IllegalArgumentException(
          values.length + " values do not fill shape " + Arrays.toString(shape));
    }
    return new Tensor(values, shape.clone(), Node.CONSTANT);
  }

  /**
   * A constant whose values a writer puts at the start of an array of arbitrary contents. Like the
   * result of an operation, it is recycled and expires with a {@link Workspace} step.
   */
  public static Tensor written(Consumer<float[]> writer, int... shape) {
    float[] values = Workspace.take(Shapes.size(shape));
    writer.accept(values);
    return result(values, shape.clone(), dy -> {});
  }

  /** A constant of zeros. */
  public static Tensor zeros(int... shape) {
    return wrap(new float[Shapes.size(shape)], shape);
  }

  /** A constant with no axes. */
  public static Tensor scalar(double value) {
    return wrap(new float[] {(float) value});
  }

  /** A copy of {@code values} that gathers a {@link #gradient()}. */
  public static Tensor variable(float[] values, int... shape) {
    Tensor copy = of(values, shape);
    return new Tensor(copy.data(), copy.shape, Node.variable(copy.size));
  }

  /** Joins tensors along an existing axis. */
  public static Tensor concat(int axis, Tensor... parts) {
    return Rearrangements.concat(axis, parts);
  }

  /** Joins tensors along an existing axis. */
  public static Tensor concat(int axis, List<Tensor> parts) {
    return Rearrangements.concat(axis, parts.toArray(Tensor[]::new));
  }

  /** The length of each axis. */
  public int[] shape() {
    return shape.clone();
  }

  /** The number of axes. */
  public int rank() {
    return shape.length;
  }

  /** The number of values. */
  public int size() {
    return size;
  }

  /** The length of one axis. */
  public int size(int axis) {
    return shape[Shapes.axis(shape, axis)];
  }

  /** A copy of the values. */
  public float[] toArray() {
    return Arrays.copyOf(data(), size);
  }

  /** The only value. */
  public float item() {
    if (size != 1) {
      throw new IllegalStateException("expected a single value, got " + this);
    }
    return data()[0];
  }

  /** Whether this is, or depends on, a variable or a trainable parameter. */
  public boolean requiresGradient() {
    return node() != Node.CONSTANT;
  }

  /** Adds this single value's gradient to every variable and parameter that it depends on. */
  public void backward() {
    if (size != 1 || !requiresGradient()) {
      throw new IllegalStateException(
          "backward() needs a single value that depends on a trainable tensor, got " + this);
    }
    node.backward();
  }

  /** A copy of the gradient that a variable or parameter has gathered; zeros if none. */
  public float[] gradient() {
    float[] gradient = node().gradient();
    return gradient == null ? new float[size] : Arrays.copyOf(gradient, size);
  }

  /** The same values, through which no gradient flows. */
  public Tensor detach() {
    return result(data(), shape, dy -> {});
  }

  /** A detached copy that outlives the current {@link Workspace} step. */
  public Tensor keep() {
    return wrap(toArray(), shape);
  }

  /** The sum. Like all four arithmetic operations, it broadcasts by NumPy's rules. */
  public Tensor add(Tensor other) {
    return Broadcast.combine(Arithmetic.ADD, this, other);
  }

  public Tensor add(double value) {
    return add(scalar(value));
  }

  public Tensor sub(Tensor other) {
    return Broadcast.combine(Arithmetic.SUBTRACT, this, other);
  }

  public Tensor sub(double value) {
    return sub(scalar(value));
  }

  public Tensor mul(Tensor other) {
    return Broadcast.combine(Arithmetic.MULTIPLY, this, other);
  }

  public Tensor mul(double value) {
    return mul(scalar(value));
  }

  public Tensor div(Tensor other) {
    return Broadcast.combine(Arithmetic.DIVIDE, this, other);
  }

  public Tensor div(double value) {
    return div(scalar(value));
  }

  public Tensor neg() {
    return mul(-1);
  }

  public Tensor square() {
    return mul(this);
  }

  /** The square root, with a gradient of 0 at 0. */
  public Tensor sqrt() {
    return Pointwise.sqrt(this);
  }

  public Tensor abs() {
    return Pointwise.abs(this);
  }

  public Tensor exp() {
    return Pointwise.exp(this);
  }

  public Tensor log() {
    return Pointwise.log(this);
  }

  public Tensor sinh() {
    return Pointwise.sinh(this);
  }

  public Tensor asinh() {
    return Pointwise.asinh(this);
  }

  public Tensor relu() {
    return Activation.RELU.apply(this);
  }

  /** The rectifier with slope 0.01 below zero. */
  public Tensor leakyRelu() {
    return Activation.LEAKY_RELU.apply(this);
  }

  /** The exact GELU, {@code x Φ(x)}. */
  public Tensor gelu() {
    return Activation.GELU.apply(this);
  }

  public Tensor elu() {
    return Pointwise.elu(this);
  }

  /** {@code ln(1 + exp(x))}. */
  public Tensor softplus() {
    return Pointwise.softplus(this);
  }

  /** {@code ln σ(x)}. */
  public Tensor logSigmoid() {
    return neg().softplus().neg();
  }

  /** In training, zeroes each value with probability {@code rate} and rescales the rest. */
  public Tensor dropout(double rate, Pass pass) {
    return Pointwise.dropout(this, rate, pass);
  }

  /** Puts {@code value} where {@code mask} is true. A shorter mask repeats over leading axes. */
  public Tensor maskedFill(boolean[] mask, double value) {
    return Pointwise.maskedFill(this, mask, (float) value);
  }

  /** The sum of all values. */
  public Tensor sum() {
    return reshape(size).sum(0);
  }

  /** Sums over an axis, which is dropped; {@link #unsqueeze} puts it back. */
  public Tensor sum(int axis) {
    return Reductions.sum(this, axis);
  }

  /** The mean of all values. */
  public Tensor mean() {
    return sum().div(size);
  }

  /** Averages over an axis, which is dropped. */
  public Tensor mean(int axis) {
    return sum(axis).div(size(axis));
  }

  /** The maximum over an axis, which is dropped. The first of equal values takes the gradient. */
  public Tensor max(int axis) {
    return Reductions.max(this, axis);
  }

  /** {@code ln Σ exp(x)} over an axis, which is dropped. */
  public Tensor logSumExp(int axis) {
    return Softmax.logSumExp(this, axis);
  }

  public Tensor softmax(int axis) {
    return Softmax.softmax(this, axis);
  }

  public Tensor logSoftmax(int axis) {
    return sub(logSumExp(axis).unsqueeze(axis));
  }

  /**
   * The mean cross-entropy of logits [..., classes].
   *
   * @param targets each row's class, or -1 to skip the row; a shorter array repeats
   */
  public Tensor crossEntropy(int[] targets) {
    return Softmax.crossEntropy(this, targets, null);
  }

  /** As {@link #crossEntropy(int[])}, without the logits marked as in {@link #maskedFill}. */
  public Tensor crossEntropy(int[] targets, boolean[] excluded) {
    return Softmax.crossEntropy(this, targets, excluded);
  }

  /** Scales to unit Euclidean length along an axis. Zero vectors stay zero. */
  public Tensor normalize(int axis) {
    return Normalization.unitLength(this, axis);
  }

  /**
   * The matrix product over the last two axes. Leading axes must be equal, or absent on one side.
   */
  public Tensor matmul(Tensor other) {
    return MatrixProduct.of(this, false, other, false);
  }

  /** {@code this · otherᵀ}: the dot product of every row of this with every row of the other. */
  public Tensor matmulTransposed(Tensor other) {
    return MatrixProduct.of(this, false, other, true);
  }

  /** {@code thisᵀ · other}. */
  public Tensor transposedMatmul(Tensor other) {
    return MatrixProduct.of(this, true, other, false);
  }

  /** The same values in another shape. One length may be -1, and is then inferred. */
  public Tensor reshape(int... newShape) {
    return Rearrangements.reshape(this, newShape);
  }

  /** Inserts an axis of length 1, which becomes {@code axis} of the result. */
  public Tensor unsqueeze(int axis) {
    return Rearrangements.unsqueeze(this, axis);
  }

  /** Swaps two axes. */
  public Tensor transpose(int first, int second) {
    return Rearrangements.transpose(this, first, second);
  }

  /** Reorders the axes: axis i of the result is {@code order[i]} of this. */
  public Tensor permute(int... order) {
    return Rearrangements.permute(this, order);
  }

  /** Repeats axes of length 1, and adds leading ones, to reach a shape. */
  public Tensor expand(int... newShape) {
    return Rearrangements.expand(this, newShape.clone());
  }

  /** Positions {@code from} (included) to {@code to} (excluded) of an axis. */
  public Tensor slice(int axis, int from, int to) {
    return Rearrangements.slice(this, axis, from, to);
  }

  /** One position of an axis, which is dropped. */
  public Tensor select(int axis, int index) {
    return slice(axis, index, index + 1).reshape(Shapes.without(shape, axis));
  }

  /** The given positions of an axis, in order; they may repeat. Axis 0 gathers rows. */
  public Tensor gather(int axis, int[] indices) {
    return Rearrangements.gather(this, axis, indices);
  }

  /** From [batch, time, ...], each row's own step: [batch, ...]. */
  public Tensor steps(int[] times) {
    return crop(times, 1).reshape(Shapes.without(shape, 1));
  }

  /** From [batch, time, ...], {@code length} steps from each row's own start. */
  public Tensor crop(int[] starts, int length) {
    return Rearrangements.crop(this, starts, length);
  }

  @Override
  public String toString() {
    return "Tensor" + Arrays.toString(shape);
  }

  float[] data() {
    if (data == null) {
      throw expired();
    }
    return data;
  }

  Node node() {
    if (data == null) {
      throw expired();
    }
    return node;
  }

  void expire() {
    data = null;
    node = Node.CONSTANT;
  }

  private IllegalStateException expired() {
    return new IllegalStateException(
        this + " was computed in a workspace step that has ended; call keep() to hold it longer");
  }
}
