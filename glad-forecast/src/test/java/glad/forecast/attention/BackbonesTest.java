package glad.forecast.attention;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.series.CaseWindow;
import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.train.Backbone;
import glad.api.train.Batch;
import glad.api.train.Network;
import glad.forecast.Markets;
import glad.tensor.GradientCheck;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackbonesTest {
  private static final Sizes SPARSE = new Sizes(8, 3, 2, 2, 0, 5);
  private static final Sizes FULL = new Sizes(8, 3, 2, 2, 0, Sizes.FULL);

  private static Parameters weights() {
    return Parameters.seeded(new SplittableRandom(1));
  }

  private static Network network(Sizes sizes, boolean distil) {
    return new AttentionBackbone("test", sizes, distil).build(weights(), 2, 9);
  }

  private static Window noise(int steps) {
    Random random = new Random(steps);
    return new CaseWindow(random.doubles(steps * 2L, -2, 2).toArray(), 2);
  }

  private static float[] encode(Network network, Window window) {
    return network.apply(Batch.of(List.of(window)), Pass.inference()).toArray();
  }

  @Test
  void positionsAreSinusoids() {
    assertThat(Embedding.positions(3, 4).select(0, 2).toArray())
        .containsExactly(new float[] {0.909297f, -0.416147f, 0.019999f, 0.9998f}, within(1e-6f));
  }

  @ParameterizedTest
  @CsvSource({"9, 3", "96, 24", "5, 2", "1, 1"})
  void distillingHalvesTheStepsBetweenLayers(int length, int steps) {
    Backbone backbone = new AttentionBackbone("test", SPARSE, true);
    assertThat(backbone.geometry(length).steps(length)).isEqualTo(steps);
    assertThat(encode(network(SPARSE, true), noise(length))).hasSize(steps * 8);
  }

  @Test
  void attentionIsSparseFromSixteenSteps() {
    Network sparse = network(SPARSE, false);
    Network full = network(FULL, false);
    assertThat(encode(sparse, noise(15))).isEqualTo(encode(full, noise(15)));
    assertThat(encode(sparse, noise(16))).isNotEqualTo(encode(full, noise(16)));
    assertThat(encode(sparse, noise(96))).isNotEqualTo(encode(full, noise(96)));
    // A factor that lets all 96 queries attend is full attention again.
    assertThat(encode(network(new Sizes(8, 3, 2, 2, 0, 20), false), noise(96)))
        .isEqualTo(encode(full, noise(96)));
  }

  @Test
  void datesChangeTheEncoding() {
    Tensor values = Batch.of(List.of(noise(9))).values();
    Batch dated = Batch.of(values, Tensor.zeros(1, 9, Batch.CALENDAR_FEATURES).add(0.25));
    assertThat(network(FULL, false).apply(dated, Pass.inference()).toArray())
        .isNotEqualTo(encode(network(FULL, false), noise(9)));
  }

  @ParameterizedTest
  @CsvSource({"5, true", "5, false", "0, false"})
  void aPaddedRowEncodesAsItDoesAlone(int factor, boolean distil) {
    Network network = network(new Sizes(8, 3, 2, 2, 0, factor), distil);
    List<Window> windows = List.of(noise(96), noise(41), noise(6), noise(1));
    Tensor together = network.apply(Batch.of(windows), Pass.inference());
    for (int row = 0; row < windows.size(); row++) {
      float[] alone = encode(network, windows.get(row));
      assertThat(together.select(0, row).slice(0, 0, alone.length / 8).toArray())
          .containsExactly(alone, within(1e-4f));
    }
  }

  @Test
  void paddingTakesNoPartInTraining() {
    Batch batch = Batch.of(List.of(noise(9), noise(4)));
    float[] dirty = batch.values().toArray();
    dirty[dirty.length - 1] = 50;
    dirty[(9 + 4) * 2] = -50;
    Tensor[] outputs = new Tensor[2];
    for (int run = 0; run < 2; run++) {
      Batch input = run == 0 ? batch : batch.with(Tensor.wrap(dirty, 2, 9, 2), batch.domain());
      outputs[run] = network(SPARSE, true).apply(input, Pass.training(new SplittableRandom(1)));
    }
    // Three valid steps of the first row, and one of the second.
    assertThat(outputs[1].reshape(-1).slice(0, 0, 4 * 8).toArray())
        .isEqualTo(outputs[0].reshape(-1).slice(0, 0, 4 * 8).toArray());
  }

  @Test
  void gradientsPassThroughPaddedRowsAndTheDecoder() {
    Parameters weights = weights();
    Sizes sizes = new Sizes(4, 2, 2, 1, 0.1, 5);
    Network network = new AttentionBackbone("test", sizes, false).build(weights.scope("a"), 2, 5);
    Decoder decoder = new Decoder(weights.scope("b"), sizes, 2, 3);
    Batch input = Batch.of(List.of(noise(5), noise(4)));
    Batch prompt = Batch.of(List.of(noise(3), noise(3)));
    var result =
        GradientCheck.of(
            () -> {
              Pass pass = Pass.training(new SplittableRandom(2));
              return decoder.apply(prompt, network.apply(input, pass), 2, pass);
            },
            weights.scope("a").scope("embedding").trainable());
    assertThat(result.passed()).as(result.toString()).isTrue();
  }

  @Test
  void gradientsPassThroughDistilling() {
    Parameters weights = weights();
    Distiller distiller = new Distiller(weights, 2);
    Batch input = Batch.of(List.of(noise(5), noise(3)));
    Tensor x = Tensor.variable(input.values().toArray(), 2, 5, 2);
    var result =
        GradientCheck.of(
            () -> distiller.apply(x, input.lengths(), Pass.training(new SplittableRandom(2))), x);
    assertThat(result.passed()).as(result.toString()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"'informer', 'distil': true", "'informer'", "'transformer'"})
  void theContrastiveEncoderTrainsThemOnUnequalLengths(String type) {
    String json =
        "{'type': 'contrastive', 'loss': 'nt-xent', 'augment': ['mask', 'jitter'], 'steps': 3,"
            + " 'batchSize': 4, 'backbone': {'width': 8, 'heads': 2, 'type': "
            + type
            + "}}";
    List<Window> windows = IntStream.of(96, 20, 33, 9).mapToObj(BackbonesTest::noise).toList();
    var training =
        new TrainingSet(
            new WindowShape(96, 9, List.of("a", "b"), false),
            windows,
            Outcomes.ofClasses(new int[] {0, 1, 0, 1}, 2));
    var fitted =
        Markets.build(Encoder.class, Kind.ENCODER, json).fit(training, new SplittableRandom(1));

    float[] alone = fitted.encode(List.of(noise(110))).sharedRow(0);
    var together = fitted.encode(List.of(noise(20), noise(110)));
    assertThat(together.sharedRow(1))
        .hasSize(16)
        .isEqualTo(alone)
        .isNotEqualTo(together.sharedRow(0));
  }
}
