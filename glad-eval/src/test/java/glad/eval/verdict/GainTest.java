package glad.eval.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.eval.result.Increment.Finding;
import glad.eval.result.Verdict;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GainTest {
  /** One seed whose blocks of 25 dates have these gains. */
  private static double[] dates(double... blocks) {
    return IntStream.range(0, 25 * blocks.length).mapToDouble(date -> blocks[date / 25]).toArray();
  }

  private static Gain of(double worthwhile, int family, double[]... seeds) {
    return Gain.of(Optional.of(seeds), 1, worthwhile, family);
  }

  private static double[] noise(long seed, int blocks, double mean) {
    SplittableRandom random = new SplittableRandom(seed);
    return DoubleStream.generate(() -> mean + random.nextGaussian()).limit(blocks).toArray();
  }

  @Test
  void itsPAndIntervalAreThoseOfEveryFlipWrittenOut() {
    double[] blocks = noise(1, 12, 0.8);
    double[] means =
        IntStream.range(1, 1 << 12)
            .mapToDouble(
                set ->
                    IntStream.range(0, 12)
                        .filter(b -> (set >> b & 1) == 1)
                        .mapToDouble(b -> blocks[b])
                        .average()
                        .orElseThrow())
            .sorted()
            .toArray();
    double observed = Arrays.stream(blocks).map(x -> x - 0.1).sum();
    long asHigh =
        IntStream.range(0, 1 << 12)
            .filter(
                set ->
                    IntStream.range(0, 12)
                            .mapToDouble(b -> ((set >> b & 1) == 1 ? -1 : 1) * (blocks[b] - 0.1))
                            .sum()
                        >= observed)
            .count();

    Gain gain = of(0.1, 2, dates(blocks));

    int outside = (int) (0.025 * 4096);
    assertThat(gain.p()).isCloseTo(2.0 * asHigh / 4096, within(1e-12));
    assertThat(gain.low()).isCloseTo(means[outside - 1], within(1e-8));
    assertThat(gain.high()).isCloseTo(means[means.length - outside], within(1e-8));
  }

  @Test
  void pIntervalAndVerdictAlwaysAgree() {
    Set<Finding> seen = new HashSet<>();
    for (int seed = 0; seed < 150; seed++) {
      double mean = seed % 3 * 0.7 - 0.6;
      Gain gain = of(0.1, 3, dates(noise(seed, 14, mean)), dates(noise(-seed, 14, mean)));
      assertThat(gain.mean()).isBetween(gain.low(), gain.high());
      assertThat(gain.added() == Finding.BENEFIT)
          .isEqualTo(gain.p() <= Gain.LEVEL)
          .isEqualTo(gain.low() > 0.1);
      assertThat(gain.inPlace() == Verdict.Finding.HARM).isEqualTo(gain.harmP() <= Gain.LEVEL);
      seen.add(gain.added());
    }
    assertThat(seen)
        .containsExactlyInAnyOrder(Finding.BENEFIT, Finding.NEGLIGIBLE, Finding.INCONCLUSIVE);
  }

  @Test
  void aCrisisHidesNoSteadyGainAndMakesNoneOnItsOwn() {
    double[] steady = noise(2, 20, 3);
    steady[7] = 120;
    double[] spike = DoubleStream.generate(() -> 1e-6).limit(20).toArray();
    spike[7] = 120;

    assertThat(of(0.01, 6, dates(steady)).added()).isEqualTo(Finding.BENEFIT);
    assertThat(of(0.01, 6, dates(spike)).added()).isEqualTo(Finding.INCONCLUSIVE);
  }

  @Test
  void aGainOfOneSeedInThreeIsLuck() {
    double[] none = dates(new double[20]);
    double[] lucky = dates(noise(3, 20, 9));

    assertThat(of(0.01, 1, lucky, lucky, lucky).added()).isEqualTo(Finding.BENEFIT);
    assertThat(of(0.01, 1, lucky, none, none).added()).isEqualTo(Finding.INCONCLUSIVE);
  }

  @Test
  void equalLossesAreNegligibleWithAPOfOne() {
    Gain gain = of(0.01, 4, dates(new double[20]));

    assertThat(gain)
        .extracting(Gain::p, Gain::low, Gain::high, Gain::added)
        .containsExactly(1.0, 0.0, 0.0, Finding.NEGLIGIBLE);
  }

  @Test
  void blocksTooFewForTheFamilyGetNoTest() {
    double[] ten = dates(noise(4, 10, 9));

    assertThat(of(0, 51, ten).added()).isEqualTo(Finding.BENEFIT);
    assertThat(of(0, 52, ten).note())
        .isEqualTo("a verdict needs 275 test dates, and there are 250");
    assertThat(of(0, 1, dates(noise(4, 9, 9))).added()).isEqualTo(Finding.INSUFFICIENT_DATA);
  }

  /** With the interval's 90%, 400 studies miss 40 times, give or take 6. */
  @Test
  void theIntervalHoldsTheTruthAsOftenAsStated() {
    long missed =
        IntStream.range(0, 400)
            .mapToObj(seed -> of(0, 1, dates(noise(seed, 12, 0.5))))
            .filter(gain -> gain.low() > 0.5 || gain.high() < 0.5)
            .count();

    assertThat(missed).isBetween(22L, 58L);
  }
}
