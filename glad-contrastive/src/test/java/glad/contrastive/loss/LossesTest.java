package glad.contrastive.loss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import glad.api.Kind;
import glad.api.series.CaseWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.train.Augmentation;
import glad.api.train.Batch;
import glad.api.train.Geometry;
import glad.api.train.Loss;
import glad.api.train.Miner;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainable;
import glad.api.train.Trainee;
import glad.contrastive.Fixtures;
import glad.tensor.GradientCheck;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LossesTest {
  private static final Tensor AXES = Tensor.of(new float[] {1, 0, 0, 1}, 2, 2);
  private static final boolean[] DISTINCT = {true, false, false, true};

  static List<String> names() {
    return Fixtures.CATALOG.names(Kind.LOSS);
  }

  @Test
  void tripletMatchesTheOracles() {
    Tensor anchor = Tensor.variable(new float[] {1, 0}, 1, 2);
    Tensor near = Tensor.variable(new float[] {0.8f, 0.2f}, 1, 2);
    Tensor far = Tensor.variable(new float[] {0, 1}, 1, 2);
    assertThat(Triplet.loss(anchor, near, far, 0.2).item()).isZero();

    Tensor swapped = Triplet.loss(anchor, far, near, 0.2);
    swapped.backward();

    assertClose(swapped, 2.12);
    assertThat(anchor.gradient()).containsExactly(new float[] {1.6f, -1.6f}, within(1e-6f));
    assertThat(far.gradient()).containsExactly(new float[] {-2, 2}, within(1e-6f));
    assertThat(near.gradient()).containsExactly(new float[] {0.4f, -0.4f}, within(1e-6f));
  }

  @Test
  void tLossMatchesTheOracle() {
    assertClose(
        TLoss.loss(vector(1, 0), vector(0.8f, 0.6f), vector(0, 1), new boolean[1]), 1.064248);
    assertClose(
        TLoss.loss(vector(1, 0), vector(0.8f, 0.6f), AXES, new boolean[] {true, false}), 1.064248);
  }

  @Test
  void infoNceMatchesTheOracle() {
    assertClose(
        Contrast.infoNce(vector(1, 0), vector(0.8f, 0.6f), vector(0, 1), new boolean[1], 0.5),
        0.183901);
  }

  @Test
  void pairMatchesTheOracles() {
    assertClose(Contrast.pair(AXES, AXES, DISTINCT, 1), 0.551445);
    assertClose(Contrast.pair(AXES, AXES, null, 0.5), 0.239545);
  }

  @Test
  void hierarchicalMatchesTheOracle() {
    Tensor view = Tensor.of(new float[] {1, 0, 0, 2}, 2, 2, 1);

    assertClose(Hierarchical.loss(Batch.of(view), Batch.of(view), DISTINCT), 0.610773);
  }

  @Test
  void supervisedContrastOfTwoTightClassesIsThePairLoss() {
    List<Window> windows =
        IntStream.range(0, 4)
            .<Window>mapToObj(row -> new CaseWindow(new double[] {row % 2, 1 - row % 2}, 2))
            .toList();
    Trainee trainee = Fixtures.identity(Fixtures.labelled(windows), Miner.random());

    assertClose(
        start("{'type': 'supervised', 'temperature': 0.5, 'projection': 0}", trainee)
            .loss(Fixtures.step(trainee, 0, 1, 2, 3)),
        0.239545);
  }

  @ParameterizedTest
  @ValueSource(strings = {"triplet", "info-nce", "nt-xent", "amplitude-phase"})
  void overlappingWindowsOfferNothingToContrast(String name) {
    Augmentation noise = Fixtures.build(Augmentation.class, "{'type': 'jitter', 'sigma': 2}");
    Trainee crowded = Fixtures.identity(Fixtures.market(16, 0, 1), Miner.random(), noise);
    Trainee roomy = Fixtures.identity(Fixtures.market(200, 0, 1), Miner.random(), noise);

    assertClose(
        start("'" + name + "'", crowded).loss(Fixtures.step(crowded, 0, 3, 5, 8, 12, 15)), 0);
    assertThat(
            start("'" + name + "'", roomy)
                .loss(Fixtures.step(roomy, 0, 30, 50, 80, 120, 150))
                .item())
        .isPositive();
  }

  @Test
  void theQueueIsARingThatMasksOverlappingKeys() {
    TrainingSet market = Fixtures.market(100, 0, 1);
    Step step = Fixtures.step(Fixtures.identity(market, Miner.random()), 0);
    KeyQueue queue = new KeyQueue(3, 1, new SplittableRandom(1));

    queue.add(new float[] {10, 20}, step.windows(new int[] {15, 16}));
    assertThat(queue.overlaps(step)).containsExactly(true, false, false);
    queue.add(new float[] {30, 40}, step.windows(new int[] {1, 50}));

    assertThat(queue.keys().toArray()).containsExactly(40, 20, 30);
    assertThat(queue.overlaps(step)).containsExactly(false, false, true);
  }

  @Test
  void aSumWeightsItsTerms() {
    Trainee trainee = Fixtures.identity(Fixtures.cases(3, 3, 3, 3), Miner.random());
    String term = "{'type': 'supervised', 'projection': 0}";
    float alone = start(term, trainee).loss(Fixtures.step(trainee, 0, 1, 2, 3)).item();
    String sum =
        "{'type': 'sum', 'terms': [{'loss': " + term + "}, {'loss': " + term + ", 'weight': 0.5}]}";

    assertClose(start(sum, trainee).loss(Fixtures.step(trainee, 0, 1, 2, 3)), 1.5 * alone);
  }

  @ParameterizedTest
  @MethodSource("names")
  void gradientsPassTheCheck(String name) {
    assumeFalse(name.equals("predictive"), "it needs prices, on which its contract checks them");
    Parameters weights = Parameters.seeded(new SplittableRandom(2));
    Setup setup =
        new Setup(
            new Geometry(3, 1, 1, true, false),
            List.of(Pooling.MEAN),
            List.of(Fixtures.build(Augmentation.class, "'jitter'")),
            false,
            false,
            true);
    Trainee trainee =
        new Trainee(
            setup,
            linear(weights, new int[1]),
            Fixtures.cases(5, 5, 5, 5),
            Batch::of,
            Miner.random());
    Objective objective =
        Fixtures.build(Loss.class, "'" + name + "'")
            .start(weights.scope("loss"), trainee, new SplittableRandom(3));

    var result =
        GradientCheck.of(
            () -> objective.loss(Fixtures.step(trainee, 0, 1, 2, 3)),
            weights.scope("net").trainable());

    assertThat(result.error()).isLessThan(GradientCheck.TOLERANCE);
  }

  @ParameterizedTest
  @org.junit.jupiter.params.provider.CsvSource({"moco, jitter, 1", "amplitude-phase, one-of, 0"})
  void latentTrainingReusesTheTrainersForwardPass(
      String loss, String augmentation, int furtherRuns) {
    Parameters weights = Parameters.seeded(new SplittableRandom(2));
    int[] runs = {0};
    Trainable branch = linear(weights, runs);
    Setup setup =
        Setup.ofLatent(
            new Geometry(3, 1, 1, true, true),
            List.of(Fixtures.build(Augmentation.class, "'" + augmentation + "'")));
    Trainee trainee =
        new Trainee(setup, branch, Fixtures.cases(9, 9, 9), Batch::of, Miner.random());
    Step step = Fixtures.step(trainee, 0, 1, 2);
    Tensor output = branch.network().apply(step.batch(), Pass.inference());

    start("'" + loss + "'", trainee).loss(step.reusing(step.batch(), output)).backward();

    assertThat(runs[0]).isEqualTo(1 + furtherRuns);
    assertThat(weights.trainable().get(0).gradient()).doesNotContain(0f, Float.NaN);
  }

  private static Trainable linear(Parameters weights, int[] runs) {
    return Trainable.build(
        weights.scope("net"),
        scope -> {
          Linear layer = new Linear(scope, 2, 3);
          return (batch, pass) -> {
            runs[0]++;
            return layer.apply(batch.values());
          };
        });
  }

  private static Objective start(String json, Trainee trainee) {
    RandomGenerator random = new SplittableRandom(1);
    return Fixtures.build(Loss.class, json).start(Parameters.seeded(random), trainee, random);
  }

  private static Tensor vector(float x, float y) {
    return Tensor.of(new float[] {x, y}, 1, 2);
  }

  private static void assertClose(Tensor loss, double expected) {
    assertThat((double) loss.item()).isCloseTo(expected, within(1e-6));
  }

  @Test
  void tLossSetsACaseAgainstItsOwnIntervals() {
    Trainable silent =
        Trainable.build(
            Parameters.seeded(new SplittableRandom(1)),
            scope -> (batch, pass) -> batch.values().mul(0));
    Setup setup =
        new Setup(
            new Geometry(2, 1, 1, true, false),
            List.of(Pooling.MEAN),
            List.of(),
            false,
            false,
            true);
    Trainee trainee = new Trainee(setup, silent, Fixtures.cases(8), Batch::of, Miner.random());
    Step step = trainee.step(0, new int[] {0}, Pass.inference(), new SplittableRandom(1));
    // Zero vectors cost ln 2 for the positive, and as much for the negatives if any counts.
    assertClose(start("{'type': 't-loss', 'projection': 0}", trainee).loss(step), 2 * Math.log(2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'hierarchical'", "'t-loss'", "'nt-xent'"})
  void aShortCaseDoesNotCapTheCropsOfTheOthers(String loss) {
    int[] longest = {0};
    Trainable network =
        Trainable.build(
            Parameters.seeded(new SplittableRandom(1)),
            scope ->
                (batch, pass) -> {
                  longest[0] = Math.max(longest[0], batch.steps());
                  return batch.values();
                });
    List<Augmentation> augment =
        loss.equals("'nt-xent'")
            ? List.of(Fixtures.build(Augmentation.class, "'crop'"))
            : List.of();
    Setup setup =
        new Setup(
            new Geometry(2, 1, 1, true, false), List.of(Pooling.MEAN), augment, false, false, true);
    Trainee trainee =
        new Trainee(setup, network, Fixtures.cases(1, 40, 3, 37), Batch::of, Miner.random());
    Objective objective = start(loss, trainee);
    RandomGenerator random = new SplittableRandom(1);
    for (int step = 0; step < 30; step++) {
      assertThat(
              objective
                  .loss(trainee.step(step, new int[] {0, 1, 2, 3}, Pass.inference(), random))
                  .item())
          .isFinite();
    }
    assertThat(longest[0]).isGreaterThan(30);
  }
}
