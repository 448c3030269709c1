package glad.contrastive.encode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.CaseWindow;
import glad.api.series.MarketWindow;
import glad.api.series.Measure;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.contrastive.Fixtures;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContrastiveTest {
  private static final TrainingSet MARKET = Fixtures.market(600, 0.8, 1);
  private static final TrainingSet CASES = Fixtures.cases(9, 12, 7, 12, 10, 8, 11);
  private static final String SMALL =
      "'type': 'contrastive', 'backbone': {'width': 16}, 'batchSize': 24";

  @Test
  void theDefaultRecipeLearnsAPlantedDependenceAndSaysHow() {
    FittedEncoder fitted = Fixtures.fit("{'type': 'contrastive', 'steps': 40}", MARKET);
    double[] logLoss = Fixtures.curve(fitted, "held-out log loss");

    assertThat(logLoss).hasSize(3);
    assertThat(logLoss[1]).isLessThan(logLoss[0] - 0.02);
    assertThat(fitted.encode(MARKET.windows().subList(0, 1)).width()).isEqualTo(64);
    assertThat(fitted.describe().facts())
        .containsEntry("receptive field", "13 steps")
        .containsEntry("parameters", "10150")
        .containsEntry("augmentations", "none")
        .containsEntry("training rows", "479");
    assertThat(fitted.describe().warnings()).isEmpty();
  }

  @Test
  void tripletTrainingLowersTheTripletLossOnHeldOutWindows() {
    String arm =
        "{"
            + SMALL
            + ", 'augment': ['scale', 'jitter'], 'miner': 'hard', 'loss': {'type': 'triplet', 'margin': 0.2}, 'steps': 30}";
    double[] heldOut = Fixtures.curve(Fixtures.fit(arm, MARKET), "held-out loss");

    assertThat(heldOut[1]).isLessThan(heldOut[0] / 2);
  }

  @Test
  void theCheckpointWithTheLeastHeldOutLogLossIsKept() {
    TrainingSet noise = Fixtures.market(200, 0, 2);
    FittedEncoder full = Fixtures.fit("{" + SMALL + ", 'steps': 101}", noise);
    double[] logLoss = Fixtures.curve(full, "held-out log loss");
    int best =
        IntStream.range(0, 4)
            .boxed()
            .min(Comparator.comparingDouble(i -> logLoss[i]))
            .orElseThrow();

    assertThat(Training.checkpoints(3000)).containsExactly(0, 30, 100, 300, 1000, 3000);
    assertThat(full.describe().facts().get("steps"))
        .startsWith(Training.checkpoints(101)[best] + " of 101");
  }

  @Test
  void zeroStepsIsAnUntrainedNetwork() {
    TrainingSet relabelled =
        new TrainingSet(
            MARKET.shape(), MARKET.windows(), Fixtures.labelled(MARKET.windows()).outcomes());
    String arm = "{'type': 'contrastive', 'steps': 0}";
    List<Window> some = MARKET.windows().subList(0, 5);

    assertThat(Fixtures.rows(Fixtures.fit(arm, MARKET), some))
        .isDeepEqualTo(Fixtures.rows(Fixtures.fit(arm, relabelled), some));
  }

  @ParameterizedTest
  @ValueSource(strings = {"contrastive", "ts2vec", "t-loss", "cost-small", "patched-cnn"})
  void embeddingsSurviveRefittingRestoringAndBatching(String type) {
    Encoder encoder =
        Fixtures.build(Encoder.class, "{'type': '" + type + "', 'steps': 2, 'batchSize': 5}");
    for (TrainingSet training : List.of(CASES, Fixtures.market(40, 0, 3))) {
      List<Window> tests =
          training.shape().market()
              ? training.windows()
              : Fixtures.cases(1, 12, 30, 9, 12, 3).windows();
      FittedEncoder fitted = encoder.fit(training, new SplittableRandom(1));
      float[][] together = Fixtures.rows(fitted, tests);

      assertThat(Fixtures.rows(encoder.fit(training, new SplittableRandom(1)), tests))
          .isDeepEqualTo(together);
      assertThat(Fixtures.rows(encoder.restore(fitted.state()), tests)).isDeepEqualTo(together);
      for (int row = 0; row < tests.size(); row++) {
        assertThat(Fixtures.rows(fitted, List.of(tests.get(row)))[0])
            .containsExactly(together[row])
            .doesNotContain(Float.NaN);
      }
    }
  }

  static Stream<Arguments> pairings() {
    return Fixtures.CATALOG.names(Kind.BACKBONE).stream()
        .flatMap(
            backbone ->
                Fixtures.CATALOG.names(Kind.LOSS).stream()
                    .map(loss -> Arguments.of(backbone, loss)));
  }

  @ParameterizedTest
  @MethodSource("pairings")
  void anyBackboneTrainsWithAnyLossOrIsRefusedWithTheReason(String backbone, String loss) {
    String arm =
        "{'type': 'contrastive', 'backbone': '"
            + backbone
            + "', 'loss': {'type': '"
            + loss
            // A triplet that is already within its margin teaches nothing.
            + (loss.equals("triplet") ? "', 'margin': 2}" : "'}")
            + ", 'batchSize': 5, 'steps': ";
    TrainingSet rows =
        loss.equals("predictive") ? MARKET.select(new int[] {0, 20, 40, 60, 80, 99}) : CASES;
    Encoder encoder = Fixtures.build(Encoder.class, arm + "2}");
    if (List.of("trend-season", "patch-mlp").contains(backbone)
        && List.of("hierarchical", "t-loss").contains(loss)) {
      assertThatThrownBy(() -> encoder.check(CASES.shape()))
          .isInstanceOf(ConfigException.class)
          .hasMessageStartingWith("loss: " + loss)
          .hasMessageContaining("takes only one length");
      return;
    }
    encoder.check(rows.shape());
    float[] trained = Fixtures.rows(encoder.fit(rows, new SplittableRandom(1)), rows.windows())[0];

    assertThat(trained)
        .isNotEqualTo(Fixtures.rows(Fixtures.fit(arm + "0}", rows), rows.windows())[0]);
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'loss': 'moco', 'augment': []                   | list at least one augmentation
          'loss': 'amplitude-phase', 'augment': ['crop']  | crop shortens them
          'backbone': 'trend-season', 'augment': ['crop'] | takes only one length
          'pooling': []                                   | pooling: must list
          'type': 'cost', 'backbone': 'causal-cnn'        | loss/terms/0/branch: the backbone has no branch
          """)
  void aRecipeThatCannotWorkIsRefusedBeforeTraining(String settings, String reason) {
    String arm =
        "{" + (settings.contains("'type'") ? "" : "'type': 'contrastive', ") + settings + "}";

    assertThatThrownBy(() -> Fixtures.build(Encoder.class, arm).check(MARKET.shape()))
        .isInstanceOf(ConfigException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aNonFiniteLossNamesTheLossAndTheStep() {
    assertThatThrownBy(() -> Fixtures.fit("{" + SMALL + ", 'learningRate': 1e30}", MARKET))
        .isInstanceOf(ArithmeticException.class)
        .hasMessageContainingAll("prototypes", "step 2", "learningRate");
  }

  @Test
  void flatWindowsEmbedToFiniteValuesAndTheCollapseIsReported() {
    double[] level = new double[10];
    Arrays.fill(level, 0.1);
    TrainingSet flat =
        Fixtures.labelled(
            IntStream.range(0, 6).<Window>mapToObj(row -> new CaseWindow(level, 1)).toList());
    FittedEncoder fitted = Fixtures.fit("{" + SMALL + ", 'steps': 3}", flat);

    assertThat(Fixtures.rows(fitted, flat.windows())[0]).doesNotContain(Float.NaN);
    assertThat(fitted.describe().warnings()).singleElement().asString().contains("collapsed");
  }

  @Test
  void trainingWithoutAnyNegativeIsReported() {
    FittedEncoder fitted =
        Fixtures.fit("{" + SMALL + ", 'loss': 'triplet', 'steps': 3}", Fixtures.market(16, 0, 1));

    assertThat(fitted.describe().warnings()).singleElement().asString().contains("learned nothing");
  }

  @Test
  void aLargeOffsetDoesNotDrownASmallSignal() {
    TrainingSet shifted =
        Fixtures.labelled(
            CASES.windows().stream()
                .<Window>map(
                    window ->
                        new CaseWindow(
                            Arrays.stream(window.values()).map(x -> 1e8 + 1e-5 * x).toArray(), 2))
                .toList());
    String arm = "{'type': 'contrastive', 'steps': 0}";

    assertThat(Fixtures.rows(Fixtures.fit(arm, shifted), shifted.windows())[0])
        .containsExactly(
            Fixtures.rows(Fixtures.fit(arm, CASES), CASES.windows())[0], within(0.01f));
  }

  @Test
  void labelPositivesNeedNoAugmentation() {
    String arm = "{" + SMALL + ", 'loss': {'type': 'triplet', 'positives': 'label'}, 'steps': 100}";
    double[] heldOut = Fixtures.curve(Fixtures.fit(arm, MARKET), "held-out log loss");

    assertThat(heldOut[2]).isLessThan(heldOut[0]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'prototypes'",
        "'regression'",
        "'supervised'",
        "{'type': 'triplet', 'positives': 'label'}"
      })
  void lossesOfLabelsLearnFromNumbersAndCheckpointsAreChosenOnThem(String loss) {
    String arm = "{" + SMALL + ", 'loss': " + loss + ", 'steps': 100}";
    double[] heldOut = Fixtures.curve(Fixtures.fit(arm, returnThreeBarsAgo()), "held-out log loss");
    assertThat(heldOut[2]).isLessThan(heldOut[0] - 0.1);
  }

  @Test
  void stepsFollowTheAmountOfData() {
    TrainingSet numbers = returnThreeBarsAgo();
    assertThat(StepRule.ROWS.steps(numbers, 2)).isEqualTo(600);
    assertThat(StepRule.ROWS.steps(numbers, 100)).isEqualTo(300);
    assertThat(StepRule.ROWS.steps(MARKET, 2)).isEqualTo(300);
    assertThat(StepRule.VALUES.steps(MARKET, 8)).isEqualTo(200);
    assertThat(StepRule.VALUES.steps(Fixtures.market(1100, 0, 1), 8)).isEqualTo(600);
  }

  @Test
  void averagingFromTheEndKeepsTheLastWeights() {
    String arm = "{" + SMALL + ", 'steps': 8, ";
    float[][] last =
        Fixtures.rows(
            Fixtures.fit(arm + "'holdOut': 0, 'averageWeights': false}", CASES), CASES.windows());
    assertThat(
            Fixtures.rows(
                Fixtures.fit(arm + "'holdOut': 0, 'averageAfter': 1}", CASES), CASES.windows()))
        .isDeepEqualTo(last);
    assertThat(
            Fixtures.rows(
                Fixtures.fit(arm + "'holdOut': 0, 'averageAfter': 0.5}", CASES), CASES.windows())[
                0])
        .isNotEqualTo(last[0]);
  }

  private static TrainingSet returnThreeBarsAgo() {
    double[][] returns =
        MARKET.windows().stream()
            .map(window -> new double[] {((MarketWindow) window).measure(Measure.RETURN, 3)})
            .toArray(double[][]::new);
    return new TrainingSet(MARKET.shape(), MARKET.windows(), MARKET.outcomes().withValues(returns));
  }

  @Test
  void aBatchOfMarketWindowsHoldsTheirValues() {
    List<Window> windows = MARKET.windows().subList(0, 3);
    assertThat(Batch.of(windows).values().toArray())
        .containsExactly(
            Batch.of(windows, 6, Window::values, Domain.CANDLES).values().toArray(), within(1e-6f));
  }

  @Test
  void copiesOfTheNetworkGiveTheSameBitsInAnyOrderOnAnyThread() {
    String arm = "{'type': 'contrastive', 'steps': 4, 'holdOut': 0, 'batchSize': 512}";
    List<Window> one = MARKET.windows().subList(0, 1);
    Set<Integer> counts = new HashSet<>();
    FittedEncoder lent =
        Fixtures.fit(
            arm,
            MARKET.on(
                (count, work) -> {
                  counts.add(count);
                  IntStream.range(0, count)
                      .parallel()
                      .forEach(item -> work.accept(count - 1 - item));
                }));

    assertThat(counts).containsExactly(8);
    assertThat(Fixtures.rows(lent, one))
        .isDeepEqualTo(Fixtures.rows(Fixtures.fit(arm, MARKET), one));
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 530})
  void aStepTakenInPartsIsTheStepTakenWhole(int batchSize) {
    // A sum never declares itself separable.
    String arm =
        "{'type': 'contrastive', 'steps': 3, 'holdOut': 0, 'optimizer': 'sgd', 'learningRate': 0.3, 'batchSize': "
            + batchSize
            + ", 'loss': ";
    List<Window> one = MARKET.windows().subList(0, 1);
    assertThat(Fixtures.rows(Fixtures.fit(arm + "'prototypes'}", MARKET), one)[0])
        .containsExactly(
            Fixtures.rows(
                Fixtures.fit(arm + "{'type': 'sum', 'terms': [{'loss': 'prototypes'}]}}", MARKET),
                one)[0],
            within(1e-4f));
  }
}
