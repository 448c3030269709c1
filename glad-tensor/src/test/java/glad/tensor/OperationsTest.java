package glad.tensor;

import static glad.tensor.Samples.assertClose;
import static glad.tensor.Samples.assertValues;
import static glad.tensor.Samples.floats;
import static glad.tensor.Samples.random;
import static glad.tensor.Samples.series;
import static glad.tensor.Samples.training;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Forward values, against cases small enough to work out on paper. */
class OperationsTest {
  private final Tensor matrix = Tensor.of(floats(1, 2, 3, 4, 5, 6), 2, 3);

  @Test
  void arithmeticBroadcasts() {
    assertValues(matrix.sub(Tensor.of(floats(1, 2, 3), 3)), 0, 0, 0, 3, 3, 3);
    assertValues(Tensor.of(floats(6, 60), 2, 1).div(matrix), 6, 3, 2, 15, 12, 10);
    assertValues(
        Tensor.of(floats(1, 10), 2, 1).mul(Tensor.of(floats(1, 2, 3), 3)), 1, 2, 3, 10, 20, 30);
  }

  @Test
  void valuesMoveWhereAsked() {
    assertValues(matrix.transpose(0, -1), 1, 4, 2, 5, 3, 6);
    assertValues(matrix.slice(1, 1, 3), 2, 3, 5, 6);
    assertValues(matrix.gather(1, new int[] {2, 2, 0}), 3, 3, 1, 6, 6, 4);
    assertValues(matrix.crop(new int[] {1, 0}, 2), 2, 3, 4, 5);
    assertValues(matrix.steps(new int[] {2, 0}), 3, 4);
    assertValues(Tensor.concat(1, matrix, matrix.slice(1, 0, 1)), 1, 2, 3, 1, 4, 5, 6, 4);
    assertThat(matrix.unsqueeze(-1).shape()).containsExactly(2, 3, 1);
    assertThat(matrix.reshape(-1, 2).shape()).containsExactly(3, 2);
  }

  @Test
  void productsAndReductions() {
    assertValues(matrix.matmulTransposed(matrix), 14, 32, 32, 77);
    assertValues(matrix.transposedMatmul(matrix.slice(1, 0, 1)), 17, 22, 27);
    assertValues(matrix.sum(0), 5, 7, 9);
    assertValues(matrix.mean(1), 2, 5);
    assertValues(matrix.max(-1), 3, 6);
    assertValues(Tensor.of(floats(3, 4, 0, 0), 2, 2).normalize(1), 0.6, 0.8, 0, 0);
  }

  @Test
  void theFirstOfEqualMaximaTakesTheGradient() {
    Tensor x = Tensor.variable(floats(1, 2, 2), 3);
    x.max(0).backward();
    assertThat(x.gradient()).containsExactly(0, 1, 0);
  }

  @Test
  void nonLinearities() {
    Tensor x = series(-2, 0, 1);
    assertValues(x.gelu(), -0.04550026, 0, 0.84134475);
    assertValues(x.elu(), -0.86466472, 0, 1);
    assertValues(x.leakyRelu(), -0.02, 0, 1);
    assertValues(series(0.8, 0).logSigmoid().sum().neg(), 1.064248);
    assertValues(series(-1000, 1000).softplus(), 0, 1000);
    assertValues(series(-1000, 1000).softmax(1), 0, 1);
    assertThat(series(Double.NaN).relu().item()).isNaN();
  }

  @Test
  void crossEntropyGivesTheContrastiveOracles() {
    assertValues(Tensor.of(floats(1.6, 0), 1, 2).crossEntropy(new int[] {0}), 0.183901);
    Tensor views = Tensor.of(floats(1, 0, 0, 1, 1, 0, 0, 1), 4, 2);
    boolean[] diagonal = new boolean[16];
    for (int i = 0; i < 4; i++) {
      diagonal[5 * i] = true;
    }
    Tensor scores = views.matmulTransposed(views);
    assertValues(scores.crossEntropy(new int[] {2, 3, 0, 1}, diagonal), 0.551445);
    assertValues(
        scores.expand(3, 4, 4).div(0.5).crossEntropy(new int[] {2, -1, 0, 1}, diagonal), 0.239545);
    assertThatThrownBy(() -> scores.crossEntropy(new int[] {0}, diagonal))
        .hasMessageContaining("is excluded");
  }

  @Test
  void convolutionsReadTheRightSteps() {
    Tensor x = series(1, 2, 3, 4, 5);
    Tensor three = Tensor.of(floats(1, 10, 100), 3, 1, 1);
    assertValues(
        new Conv1d(Tensor.of(floats(1, 10), 2, 1, 1), null, null, 2, Padding.CAUSAL).apply(x),
        10,
        20,
        31,
        42,
        53);
    assertValues(
        new Conv1d(three, null, null, 2, Padding.CENTERED).apply(x), 310, 420, 531, 42, 53);
    assertValues(
        new Conv1d(three, null, null, 1, Padding.CIRCULAR).apply(x), 215, 321, 432, 543, 154);
    assertValues(
        new Conv1d(three, null, null, 1024, Padding.CENTERED).apply(x), 10, 20, 30, 40, 50);
    assertValues(
        new Conv1d(
                Tensor.of(floats(3, 4), 2, 1, 1), Tensor.of(floats(5), 1), null, 1, Padding.CAUSAL)
            .apply(series(1, 0)),
        4,
        3);
  }

  @Test
  void poolingKeepsToValidSteps() {
    Tensor x = series(-3, -1, -2, 9, 4);
    assertValues(Pooling.MAX.apply(x, new int[] {3}), -1);
    assertValues(Pooling.MEAN.apply(x, new int[] {3}), -2);
    assertValues(Pooling.LAST.apply(x), 4);
    assertValues(Pooling.maxPool(x, 2, 2, 0), -1, 9);
    assertValues(Pooling.maxPool(x, 3, 2, 1), -1, 9, 9);
  }

  @Test
  void normalisationLayers() {
    Parameters parameters = Parameters.seeded(new SplittableRandom(1));
    assertValues(
        new LayerNorm(parameters.scope("layer"), 3).apply(matrix).select(0, 1),
        -1.2247357,
        0,
        1.2247357);
    BatchNorm norm = new BatchNorm(parameters, 1);
    assertValues(norm.apply(series(1, 5), training()), -0.9999988, 0.9999988);
    assertValues(norm.apply(series(2), Pass.inference()), (2 - 0.3) / Math.sqrt(1.70001));
    assertValues(
        new BatchNorm(parameters.frozenView(), 1).apply(series(10, 50), training()), -1, 1);
    assertThat(parameters.export().get("mean")[0]).isEqualTo(0.3f);
  }

  @Test
  void dropoutKeepsTheMeanAndIsOffAtInference() {
    Tensor ones = Tensor.zeros(100_000).add(1);
    Pass pass = training();
    Tensor first = ones.dropout(0.2, pass);
    assertThat(first.max(0).item()).isEqualTo(1.25f);
    assertThat(first.mean().item()).isCloseTo(1, within(0.01f));
    // Products average 1 only if masks, and neighbours within a mask, are independent.
    assertThat(first.mul(ones.dropout(0.2, pass)).mean().item()).isCloseTo(1, within(0.01f));
    assertThat(first.slice(0, 1, 100_000).mul(first.slice(0, 0, 99_999)).mean().item())
        .isCloseTo(1, within(0.01f));
    assertThat(ones.dropout(0.2, Pass.inference())).isSameAs(ones);
  }

  @Test
  void spectraGiveTheOraclesAndInvertAtAnyLength() {
    Spectrum spectrum = Spectrum.of(series(1, 2, 3, 4));
    assertValues(spectrum.real(), 10, -2, -2);
    assertValues(spectrum.imaginary(), 0, 2, 0);
    assertValues(spectrum.amplitude(), 10, Math.sqrt(8), 2);
    assertValues(spectrum.phase(), 0, 0.75 * Math.PI, Math.PI);
    assertValues(spectrum.scale(series(1, 1, 2.5)).inverse(), 0.25, 2.75, 2.25, 4.75);
    Tensor none = Tensor.zeros(3, 1);
    Tensor pass = series(1, 0, 1).reshape(3, 1, 1);
    assertValues(
        new ComplexLinear(pass, pass.mul(0), none, none).apply(spectrum).inverse(), 2, 3, 2, 3);
    assertValues(
        new ComplexLinear(pass.mul(0), pass.mul(0).add(1), none, none).apply(spectrum).inverse(),
        -1,
        1,
        1,
        -1);
    for (int length : new int[] {1, 2, 3, 9, 32, 201}) {
      Tensor x = random(length, 2, length, 3);
      assertClose(Spectrum.of(x).inverse(), x);
    }
  }

  @Test
  void aFaintBinHasNoPhaseAndNoGradient() {
    Tensor x = Tensor.variable(floats(0, 0, 0, 0, -1e-8, 0, 2e-8, 0), 2, 4, 1);
    Spectrum spectrum = Spectrum.of(x);
    assertThat(spectrum.phase().toArray()).containsOnly(0);
    spectrum.phase().add(spectrum.amplitude()).sum().backward();
    assertThat(x.gradient()).containsOnly(0);
  }

  @Test
  void mistakesNameTheShapes() {
    assertThatThrownBy(() -> matrix.add(Tensor.zeros(2))).hasMessageContaining("[2, 3] and [2]");
    assertThatThrownBy(() -> matrix.matmul(matrix)).hasMessageContaining("[2, 3] and [2, 3]");
    assertThatThrownBy(() -> matrix.reshape(4, -1)).hasMessageContaining("[4, -1]");
    assertThatThrownBy(() -> matrix.sum(2)).hasMessageContaining("no axis 2");
    assertThatThrownBy(() -> Tensor.zeros(1 << 20, 1 << 20)).hasMessageContaining("2^31");
    assertThatThrownBy(() -> Pooling.MAX.apply(series(1), new int[] {2}))
        .hasMessageContaining("lengths [2]");
  }
}
