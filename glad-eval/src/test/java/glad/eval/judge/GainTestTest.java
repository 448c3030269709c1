package glad.eval.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GainTestTest {
  /** Five blocks of 50 dates, with means 1 to 5 plus the offset. */
  private static double[] steps(double offset) {
    return IntStream.range(0, 250)
        .mapToDouble(date -> Math.floorDiv(date, 50) + 1 + offset)
        .toArray();
  }

  @Test
  void oneSeedIsATTestOfTheBlockMeans() {
    GainTest test = GainTest.of(new double[][] {steps(0)}, 1).orElseThrow();
    assertThat(test.gain()).isEqualTo(3);
    assertThat(test.freedom()).isEqualTo(4);
    assertThat(test.benefitP()).isCloseTo(0.0066178, within(1e-6));
    assertThat(test.harmP()).isCloseTo(1 - 0.0066178, within(1e-6));
  }

  @Test
  void theSpreadBetweenSeedsWidensTheError() {
    GainTest test = GainTest.of(new double[][] {steps(-1), steps(1)}, 1).orElseThrow();
    assertThat(test.error()).isCloseTo(Math.sqrt(0.5 + 1), within(1e-12));
    assertThat(test.freedom()).isCloseTo(2.25 / (0.25 / 4 + 1), within(1e-12));
  }

  @Test
  void identicalLossesAreNoEvidenceEitherWay() {
    GainTest test = GainTest.of(new double[2][500], 5).orElseThrow();
    assertThat(test.benefitP()).isOne();
    assertThat(test.harmP()).isOne();
  }

  @Test
  void fewerThanFiveBlocksGiveNoTest() {
    assertThat(GainTest.of(new double[1][999], 20)).isEmpty();
    assertThat(GainTest.of(new double[1][1000], 20)).isPresent();
  }

  @Test
  void holmStepsDownAndNeverFalls() {
    assertThat(GainTest.holm(new double[] {0.04, 0.01, 0.03, 0.9}))
        .containsExactly(new double[] {0.09, 0.04, 0.09, 0.9}, within(1e-12));
  }

  @Test
  void overlappingOutcomesKeepTheLevel() {
    SplittableRandom random = new SplittableRandom(1);
    int wins = 0;
    for (int run = 0; run < 1000; run++) {
      double[] shocks = random.doubles(2020).map(x -> x - 0.5).toArray();
      Arrays.parallelPrefix(shocks, Double::sum);
      double[] gains =
          IntStream.range(0, 2000).mapToDouble(t -> shocks[t + 20] - shocks[t]).toArray();
      wins += GainTest.of(new double[][] {gains}, 20).orElseThrow().benefitP() < 0.05 ? 1 : 0;
    }
    assertThat(wins).isBetween(30, 75);
  }

  @Test
  void oneHugeWinDoesNotHideThatEveryBlockIsWon() {
    double[] gains = new double[1000];
    Arrays.setAll(gains, date -> date < 50 ? 1 : 0.01);
    GainTest always = GainTest.of(new double[][] {gains}, 1).orElseThrow();
    Arrays.fill(gains, 950, 1000, -0.001);
    GainTest nearly = GainTest.of(new double[][] {gains}, 1).orElseThrow();

    assertThat(always.benefitP()).isLessThan(1e-6);
    assertThat(always.harmP()).isGreaterThan(0.5);
    assertThat(nearly.benefitP()).isGreaterThan(0.1);
  }
}
