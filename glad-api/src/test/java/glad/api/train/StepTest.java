package glad.api.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.CaseWindow;
import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class StepTest {
  private final RandomGenerator random = new SplittableRandom(1);
  private final Parameters weights = Parameters.seeded(random);
  private int runs;

  @Test
  void aMomentumCopyMatchesTheOracleAndGetsNoGradient() {
    Trainee trainee = trainee(Miner.random());
    NetworkCopy copy = trainee.copyNetwork();
    weights.load(Map.of("level", new float[] {1, 1}));
    copy.follow(0.999);
    copy.follow(0.999);

    Step step = step(trainee);
    Tensor key = step.through(copy).view(0).values();

    assertThat(key.toArray()[0]).isCloseTo(0.001999f, within(1e-6f));
    assertThat(key.requiresGradient()).isFalse();
    assertThat(step.view(0).values().requiresGradient()).isTrue();
  }

  @Test
  void branchesShareOneRunOfTheNetwork() {
    Step step = step(trainee(Miner.random()));
    weights.load(Map.of("level", new float[] {3, 5}));

    assertThat(step.branch("left").view(0).values().toArray()).containsOnly(3);
    assertThat(step.branch("right").view(0).values().toArray()).containsOnly(5);
    assertThat(runs).isOne();
    assertThatThrownBy(() -> step.branch("middle")).hasMessageContaining("[left, right]");
  }

  @Test
  void aTrainersOwnForwardPassIsReused() {
    Step step = step(trainee(Miner.random()));
    Tensor output = Tensor.zeros(2, 1, 2);

    assertThat(step.reusing(step.load(step.rows()), output).encode(step.batch()).values())
        .isSameAs(output);
    assertThat(runs).isZero();
  }

  @Test
  void noMinerCanMakeAnOverlappingWindowANegative() {
    Miner careless =
        new Miner() {
          @Override
          public String name() {
            return "careless";
          }

          @Override
          public Mining prepare(List<Window> windows) {
            return (anchors, source) -> new int[] {0, 0};
          }
        };
    Tensor vectors = Tensor.zeros(2, 2);

    assertThat(step(trainee(careless)).mine(vectors, vectors, false)).containsExactly(-1, 0);
  }

  @Test
  void theRandomMinerFindsTheOnlyAdmissibleRow() {
    Tensor vectors = Tensor.zeros(2, 2);

    assertThat(step(trainee(Miner.random())).mine(vectors, vectors, true)).containsExactly(1, 0);
  }

  private Step step(Trainee trainee) {
    return trainee.step(0, new int[] {0, 1}, Pass.training(random), random);
  }

  /** Its network adds one learned number for each branch to inputs of zero. */
  private Trainee trainee(Miner miner) {
    Geometry geometry = new Geometry(2, 1, 1, true, false, List.of("left", "right"));
    Trainable trainable =
        Trainable.build(
            weights,
            scope -> {
              Tensor level = scope.filled("level", 0, 2);
              return (batch, pass) -> {
                runs++;
                return batch.values().add(level);
              };
            });
    TrainingSet rows =
        new TrainingSet(
            new WindowShape(1, 1, List.of("x"), false),
            List.of(new CaseWindow(new double[1], 1), new CaseWindow(new double[1], 1)),
            Outcomes.ofClasses(new int[] {0, 1}, 2));
    return new Trainee(
        new Setup(geometry, List.of(Pooling.LAST), List.of(), false, false, true),
        trainable,
        rows,
        Batch::of,
        miner);
  }
}
