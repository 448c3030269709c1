package glad.contrastive.mine;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.TrainingSet;
import glad.api.train.Miner;
import glad.api.train.Step;
import glad.contrastive.Fixtures;
import glad.tensor.Tensor;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MinersTest {
  private static final TrainingSet MARKET = Fixtures.market(300, 0, 1);
  private static final int[] ANCHORS = IntStream.range(0, 30).map(i -> 10 * i).toArray();

  @ParameterizedTest
  @ValueSource(strings = {"random", "hard", "semi-hard"})
  void negativesNeitherOverlapTheirAnchorsNorShareTheirLabel(String name) {
    int[] negatives = mine(Fixtures.build(Miner.class, "'" + name + "'"), true);

    for (int i = 0; i < ANCHORS.length; i++) {
      assertThat(Math.abs(negatives[i] - ANCHORS[i])).isGreaterThanOrEqualTo(16);
      assertThat(MARKET.outcomes().label(negatives[i]))
          .isNotEqualTo(MARKET.outcomes().label(ANCHORS[i]));
    }
  }

  @Test
  void hardNegativesAreThoseOfAnExhaustiveSearch() {
    List<Profile> profiles = MARKET.windows().stream().map(Profile::of).toList();
    double trend = Profile.deviation(profiles.stream().mapToDouble(Profile::slope).toArray());
    double volatility =
        Profile.deviation(profiles.stream().mapToDouble(Profile::volatility).toArray());
    int[] expected = new int[ANCHORS.length];
    for (int i = 0; i < ANCHORS.length; i++) {
      int anchor = ANCHORS[i];
      Profile own = profiles.get(anchor);
      expected[i] =
          IntStream.range(0, profiles.size())
              .filter(row -> Math.abs(row - anchor) >= 16)
              .boxed()
              .sorted(
                  Comparator.comparingDouble(
                      row ->
                          Math.hypot(
                              (profiles.get(row).slope() - own.slope()) / trend,
                              (profiles.get(row).volatility() - own.volatility()) / volatility)))
              .limit(20)
              .max(Comparator.comparingDouble(row -> own.shapeDistance(profiles.get(row))))
              .orElseThrow();
    }

    assertThat(mine(new HardMiner.Config(20, 4096), false)).containsExactly(expected);
  }

  @Test
  void aSemiHardNegativeIsTheNearestBeyondThePositive() {
    Step step =
        Fixtures.step(
            Fixtures.identity(Fixtures.cases(2, 2, 2, 2), new SemiHardMiner.Config()), 0, 1, 2, 3);

    int[] negatives =
        step.mine(
            Tensor.of(new float[] {0, 1, 3, 7}, 4, 1),
            Tensor.of(new float[] {2, 1, 3, 99}, 4, 1),
            false);

    assertThat(negatives).containsExactly(2, 0, 1, 0);
  }

  private static int[] mine(Miner miner, boolean otherClass) {
    Step step = Fixtures.step(Fixtures.identity(MARKET, miner), ANCHORS);
    Tensor vectors = step.pool(step.batch());
    return step.mine(vectors, vectors, otherClass);
  }
}
