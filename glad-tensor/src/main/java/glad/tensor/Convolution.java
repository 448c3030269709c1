package glad.tensor;

import glad.tensor.kernel.Convolver;
import glad.tensor.kernel.Kernels;
import glad.tensor.kernel.Reduction;
import glad.tensor.kernel.Taps;
import glad.tensor.kernel.Taps.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Convolution, bias and activation as one operation; a linear layer is the case of one tap.
 *
 * <p>The work goes one block of rows at a time (a sequence), which stays in cache throughout.
 */
final class Convolution {
  private static final int LINEAR_BLOCK = 96;

  private final Kernels kernels = Kernels.active();
  private final Tensor x;
  private final Tensor weight;
  private final @Nullable Tensor bias;
  private final Activation activation;
  private final int block;

  private final Taps taps;
  private final int in;
  private final int out;
  private final int rows;

  private Convolution(
      Tensor x,
      Tensor weight,
      @Nullable Tensor bias,
      Activation activation,
      int block,
      List<Span> spans) {
    this.x = x;
    this.weight = weight;
    this.bias = bias;
    this.activation = activation;
    this.block = block;

    in = weight.size(-2);
    out = weight.size(-1);
    taps = new Taps(block, in, out, spans);
    rows = Shapes.size(x.shape, 0, x.rank() - 1);
    if (x.size(-1) != in) {
      throw Shapes.mismatch("multiply input and weight of", x.shape, weight.shape);
    }
    if (bias != null && bias.size() != out) {
      throw Shapes.mismatch("add bias to weight of", bias.shape, weight.shape);
    }
  }

  static Tensor linear(Tensor x, Tensor weight, @Nullable Tensor bias, Activation activation) {
    if (weight.rank() != 2) {
      throw new IllegalArgumentException("expected a weight [in, out], got " + weight);
    }
    List<Span> spans = List.of(new Span(0, 0, 0, LINEAR_BLOCK));
    return new Convolution(x, weight, bias, activation, LINEAR_BLOCK, spans).forward();
  }

  static Tensor overTime(
      Tensor x,
      Tensor weight,
      @Nullable Tensor bias,
      int dilation,
      Padding padding,
      Activation activation) {
    Shapes.requireSequences(x);
    if (weight.rank() != 3 || weight.size(0) < 1 || dilation < 1) {
      throw new IllegalArgumentException(
          "expected a weight [kernel, in, out] and a dilation of at least 1, got "
              + weight
              + " and "
              + dilation);
    }
    int time = x.size(1);
    int taps = weight.size(0);
    if (taps == 1) {
      return linear(x, weight.reshape(weight.size(1), weight.size(2)), bias, activation);
    }
    int present = padding == Padding.CAUSAL ? taps - 1 : taps / 2;
    List<Span> spans = new ArrayList<>(List.of(new Span(present, 0, 0, time)));
    for (int tap = 0; tap < taps; tap++) {
      long shift = (long) (tap - present) * dilation;
      if (shift != 0 && padding == Padding.CIRCULAR && time > 0) {
        int ahead = Math.floorMod(shift, time);
        spans.add(new Span(tap, ahead, 0, time - ahead));
        spans.add(new Span(tap, 0, time - ahead, ahead));
      } else if (shift != 0 && Math.abs(shift) < time) {
        int ahead = (int) shift;
        spans.add(new Span(tap, Math.max(ahead, 0), Math.max(-ahead, 0), time - Math.abs(ahead)));
      }
    }
    return new Convolution(x, weight, bias, activation, time, spans).forward();
  }

  private Tensor forward() {
    Tensor[] inputs = bias == null ? new Tensor[] {x, weight} : new Tensor[] {x, weight, bias};
    boolean recorded =
        x.requiresGradient()
            || weight.requiresGradient()
            || (bias != null && bias.requiresGradient());
    float[] y = Workspace.take(Shapes.size(rows, out));
    float[] slopes = activation.slopes(rows * out, recorded);
    Convolver convolver =
        kernels.convolver(
            taps, weight.data(), bias == null ? null : bias.data(), activation.leak());
    for (int first = 0; first < rows; first += block) {
      int count = Math.min(block, rows - first);
      convolver.apply(count, x.data(), first * in, y, first * out, false);
      if (activation == Activation.GELU) {
        activation.forward(y, y, slopes, first * out, count * out);
      }
    }
    return Tensor.result(y, Shapes.with(x.shape, -1, out), dy -> backward(y, slopes, dy), inputs);
  }

  private void backward(float[] y, float @Nullable [] slopes, float[] dy) {
    int blocks = rows == 0 ? 0 : (rows + block - 1) / block;
    float[] biasParts = Workspace.take(blocks * out);
    float[] dw = weight.requiresGradient() ? weight.node().accumulator() : new float[0];
    // A residual connection has often sent a gradient already; the products then add to it.
    float[] gathered = x.node().gradient();
    float[] dx = gathered != null ? gathered : Workspace.take(x.requiresGradient() ? x.size() : 0);
    float[] transposed = x.requiresGradient() ? transposedTaps() : new float[0];
    Convolver reverse =
        x.requiresGradient() ? kernels.convolver(taps.reversed(), transposed, null, 1) : null;
    float[] zeros = Workspace.zeros(Math.min(block, rows) * out);
    // A narrow product is turned around and back, which a single block is too little to repay.
    boolean narrow = weight.rank() == 2 && out < Kernels.LANES;
    for (int b = 0; b < blocks; b++) {
      int first = b * block;
      int count = Math.min(block, rows - first);
      // A hinge loss sends most sequences no gradient, and their products would only add zeros.
      if (Arrays.equals(dy, first * out, (first + count) * out, zeros, 0, count * out)) {
        Arrays.fill(biasParts, b * out, (b + 1) * out, 0);
        if (x.requiresGradient() && gathered == null) {
          Arrays.fill(dx, first * in, (first + count) * in, 0);
        }
        continue;
      }
      activation.backward(y, slopes, dy, first * out, count * out);
      kernels.reduceColumns(Reduction.SUM, dy, first * out, biasParts, b * out, count, out);
      if (weight.requiresGradient() && !narrow) {
        addWeightGradient(first, count, dy, dw);
      }
      if (reverse != null) {
        reverse.apply(count, dy, first * out, dx, first * in, gathered != null);
      }
    }
    if (weight.requiresGradient() && narrow) {
      kernels.gemm(in, out, rows, x.data(), 0, 1, in, dy, 0, out, dw, 0, out, true);
    }
    if (gathered == null) {
      x.node().add(dx);
    }
    if (bias != null) {
      bias.node().add(new Axis(1, blocks, out).reduce(Reduction.SUM, biasParts));
    }
    Workspace.release(biasParts);
    Workspace.release(transposed);
    Workspace.release(zeros);
  }

  private void addWeightGradient(int first, int count, float[] dy, float[] dw) {
    for (Span span : taps.spans()) {
      int length = Math.min(span.count(), count);
      int xAt = (first + span.from()) * in;
      int yAt = (first + span.to()) * out;
      int wAt = span.tap() * in * out;
      kernels.gemm(in, out, length, x.data(), xAt, 1, in, dy, yAt, out, dw, wAt, out, true);
    }
  }

  private float[] transposedTaps() {
    float[] transposed = Workspace.take(weight.size());
    for (Span span : taps.spans()) {
      int at = span.tap() * in * out;
      kernels.transpose(weight.data(), at, transposed, at, in, out);
    }
    return transposed;
  }
}
