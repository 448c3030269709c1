package glad.tensor;

import static glad.tensor.Samples.random;
import static glad.tensor.Samples.training;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every derivative against finite differences, on fresh memory and on dirty, recycled memory. */
class GradientTest {
  private static final int[] SEQUENCES = {3, 7, 6};

  @TestFactory
  List<DynamicTest> pointwise() {
    return List.of(
        unary("scalars", x -> x.add(2).mul(3).sub(1).div(4).neg()),
        unary("square", Tensor::square),
        unary("sqrt", x -> x.add(2).sqrt()),
        unary("abs", Tensor::abs),
        unary("exp", Tensor::exp),
        unary("log", x -> x.add(2).log()),
        unary("sinh", x -> x.mul(2).sinh()),
        unary("asinh", x -> x.mul(3).asinh()),
        unary("relu", Tensor::relu),
        unary("leakyRelu", Tensor::leakyRelu),
        unary("gelu", x -> x.mul(3).gelu()),
        unary("elu", Tensor::elu),
        unary("softplus", x -> x.mul(4).softplus()),
        unary("logSigmoid", Tensor::logSigmoid),
        unary("dropout", x -> x.dropout(0.3, training())),
        unary("maskedFill", x -> x.maskedFill(new boolean[] {true, false, false}, 2)),
        unary("reused", x -> x.exp().add(x).mul(x.add(x).gelu()).sub(x.reshape(3, 7, 6))),
        unary("custom", x -> cube(x.exp(), 3)));
  }

  @TestFactory
  List<DynamicTest> broadcasting() {
    List<DynamicTest> tests = new ArrayList<>();
    for (int[] shape :
        new int[][] {SEQUENCES, {}, {6}, {7, 1}, {3, 1, 6}, {3, 7, 1}, {2, 1, 1, 6}}) {
      String name = Arrays.toString(shape);
      tests.add(binary("add " + name, SEQUENCES, shape, (a, b) -> a.add(b).mul(b.add(a))));
      tests.add(binary("sub " + name, SEQUENCES, shape, (a, b) -> a.sub(b).mul(b.sub(a))));
      tests.add(
          binary("div " + name, SEQUENCES, shape, (a, b) -> a.div(b.add(2)).add(b.div(a.add(2)))));
    }
    return tests;
  }

  @TestFactory
  List<DynamicTest> alongEachAxis() {
    List<DynamicTest> tests = new ArrayList<>();
    for (int axis : new int[] {0, 1, -1}) {
      tests.add(unary("sum " + axis, x -> x.sum(axis)));
      tests.add(unary("mean " + axis, x -> x.mean(axis).unsqueeze(axis).mul(x)));
      tests.add(unary("max " + axis, x -> x.max(axis)));
      tests.add(unary("softmax " + axis, x -> x.mul(3).softmax(axis)));
      tests.add(unary("logSoftmax " + axis, x -> x.logSoftmax(axis)));
      tests.add(unary("logSumExp " + axis, x -> x.logSumExp(axis)));
      tests.add(unary("normalize " + axis, x -> x.normalize(axis)));
      tests.add(unary("slice " + axis, x -> x.slice(axis, 1, 3)));
      tests.add(unary("select " + axis, x -> x.select(axis, 2)));
      tests.add(unary("gather " + axis, x -> x.gather(axis, new int[] {2, 0, 2})));
      tests.add(unary("concat " + axis, x -> Tensor.concat(axis, x, x.slice(axis, 0, 1).exp(), x)));
    }
    return tests;
  }

  @TestFactory
  List<DynamicTest> sequences() {
    int[] lengths = {7, 1, 4};
    boolean[] excluded = {false, true, false, false, false, false};
    return List.of(
        unary("mean of all", x -> x.square().mean().mul(50)),
        unary("transpose", x -> x.transpose(0, 1)),
        unary("permute", x -> x.permute(2, 0, 1)),
        unary("steps", x -> x.steps(new int[] {6, 0, 3})),
        unary("crop", x -> x.crop(new int[] {4, 0, 2}, 3)),
        unary("max pooling", x -> Pooling.MAX.apply(x, lengths)),
        unary("mean pooling", x -> Pooling.MEAN.apply(x, lengths)),
        unary("last pooling", x -> Pooling.LAST.apply(x, lengths)),
        unary("maxPool 2", x -> Pooling.maxPool(x, 2, 2, 0)),
        unary("maxPool 3", x -> Pooling.maxPool(x, 3, 2, 1)),
        unary("crossEntropy", x -> x.crossEntropy(new int[] {0, 5, 2}).mul(20)),
        unary("masked crossEntropy", x -> x.crossEntropy(new int[] {0, -1, 2}, excluded).mul(20)),
        unary("amplitude", x -> Spectrum.of(x).amplitude()),
        unary("phase", x -> Spectrum.of(x).phase()),
        unary("even phase", x -> Spectrum.of(x.slice(1, 0, 4)).phase()));
  }

  @TestFactory
  List<DynamicTest> products() {
    return List.of(
        binary("batched", SEQUENCES, new int[] {3, 6, 5}, Tensor::matmul),
        binary("shared right", SEQUENCES, new int[] {6, 5}, Tensor::matmul),
        binary("shared left", new int[] {4, 7}, SEQUENCES, Tensor::matmul),
        binary("a bT", SEQUENCES, new int[] {3, 5, 6}, Tensor::matmulTransposed),
        binary("a shared bT", SEQUENCES, new int[] {5, 6}, Tensor::matmulTransposed),
        binary("aT b", SEQUENCES, new int[] {3, 7, 5}, Tensor::transposedMatmul),
        binary("aT shared b", SEQUENCES, new int[] {7, 5}, Tensor::transposedMatmul),
        unary("gram", x -> x.matmulTransposed(x)));
  }

  @TestFactory
  List<DynamicTest> attention() {
    List<DynamicTest> tests = new ArrayList<>();
    for (boolean causal : new boolean[] {false, true}) {
      Attention attention =
          Attention.of(3).causal(causal).dropout(0.2).keyLengths(new int[] {7, 2, 5});
      tests.add(
          binary(
              "cross " + causal,
              new int[] {3, 4, 6},
              SEQUENCES,
              (q, k) -> attention.full(q, k, k.sinh(), training())));
      tests.add(
          binary(
              "sparse " + causal,
              SEQUENCES,
              SEQUENCES,
              (q, k) -> attention.probSparse(q, k, k.sinh(), 2, training())));
    }
    tests.add(
        binary(
            "sparse at 96",
            new int[] {1, 96, 4},
            new int[] {1, 96, 4},
            (q, v) -> Attention.of(2).probSparse(q, q.sinh(), v, 5, Pass.inference())));
    return tests;
  }

  @TestFactory
  List<DynamicTest> layers() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Activation activation : Activation.values()) {
      tests.add(
          layer(
              "linear " + activation,
              p -> {
                Linear linear = new Linear(p, 6, 5);
                return x -> linear.apply(x.expand(5, 3, 7, 6), activation);
              }));
    }
    for (Padding padding : Padding.values()) {
      for (int dilation : new int[] {1, 4, 1024}) {
        tests.add(
            layer(
                "conv " + padding + " " + dilation,
                p -> {
                  Conv1d conv = Conv1d.weightNormalized(p, 6, 5, 3, dilation, padding);
                  return x -> conv.apply(x, Activation.GELU);
                }));
      }
    }
    tests.add(
        layer(
            "conv whose loss ignores a sequence",
            p -> {
              Conv1d inner = new Conv1d(p.scope("inner"), 6, 6, 3, 1, Padding.CAUSAL);
              Conv1d outer = new Conv1d(p.scope("outer"), 6, 6, 3, 2, Padding.CAUSAL);
              return x ->
                  outer.apply(inner.apply(x, Activation.GELU)).add(x).gather(0, new int[] {0, 2});
            }));
    tests.add(layer("1x1 conv", p -> new Conv1d(p, 6, 5, 1, 1, Padding.CAUSAL)::apply));
    tests.add(layer("no bias", p -> Linear.withoutBias(p, 6, 1)::apply));
    tests.add(
        layer(
            "layer norm",
            p -> new LayerNorm(p.uniform("gain", 1, 6), p.uniform("bias", 1, 6))::apply));
    for (boolean training : new boolean[] {false, true}) {
      tests.add(
          layer(
              "batch norm " + training,
              p -> {
                BatchNorm norm = new BatchNorm(p, 6);
                return x -> norm.apply(x, training ? training() : Pass.inference());
              }));
    }
    tests.add(
        layer(
            "complex linear",
            p -> {
              ComplexLinear linear = new ComplexLinear(p, 4, 6, 3);
              return x -> linear.apply(Spectrum.of(x)).inverse();
            }));
    return tests;
  }

  @Test
  void theCheckCatchesAWrongMissingOrUndefinedDerivative() {
    Tensor x = random(1, SEQUENCES);
    assertThat(GradientCheck.of(() -> cube(x, 3.1f), x).passed()).isFalse();
    assertThat(GradientCheck.of(() -> cube(x, Float.NaN), x).passed()).isFalse();
    assertThat(GradientCheck.of(() -> x.detach().square(), x).passed()).isFalse();
  }

  private static Tensor cube(Tensor input, float claimedFactor) {
    float[] x = input.toArray();
    return CustomOperation.result(
        Samples.floats(IntStream.range(0, x.length).mapToDouble(i -> x[i] * x[i] * x[i]).toArray()),
        input.shape(),
        (dy, dx) -> {
          for (int i = 0; i < x.length; i++) {
            dx[0][i] = claimedFactor * x[i] * x[i] * dy[i];
          }
        },
        input);
  }

  private static DynamicTest unary(String name, UnaryOperator<Tensor> function) {
    return layer(name, parameters -> function);
  }

  private static DynamicTest binary(
      String name, int[] left, int[] right, BinaryOperator<Tensor> function) {
    return check(
        name,
        left,
        p -> {
          Tensor b = p.uniform("b", 1, right);
          return a -> function.apply(a, b);
        });
  }

  private static DynamicTest layer(String name, Function<Parameters, UnaryOperator<Tensor>> build) {
    return check(name, SEQUENCES, build);
  }

  private static DynamicTest check(
      String name, int[] shape, Function<Parameters, UnaryOperator<Tensor>> build) {
    return dynamicTest(
        name,
        () -> {
          Parameters parameters = Parameters.seeded(new SplittableRandom(7));
          Tensor x = parameters.uniform("x", 1, shape);
          UnaryOperator<Tensor> function = build.apply(parameters);
          GradientCheck.Result result =
              GradientCheck.of(() -> function.apply(x), parameters.trainable());
          assertThat(result.passed()).as(name + " " + result).isTrue();

          Workspace workspace = new Workspace();
          workspace.run(
              () -> {
                for (int i = 0; i < 200; i++) {
                  Arrays.fill(Workspace.take(64 << (i % 8)), Float.NaN);
                }
              });
          assertThat(workspace.call(() -> gradients(function.apply(x), parameters)))
              .as(name)
              .isDeepEqualTo(gradients(function.apply(x), parameters));
        });
  }

  private static float[][] gradients(Tensor output, Parameters parameters) {
    parameters.clearGradients();
    output.square().sum().backward();
    return parameters.trainable().stream().map(Tensor::gradient).toArray(float[][]::new);
  }
}
