package glad.all;

import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.data.synth.SyntheticMarket;
import glad.eval.result.Increment.Finding;
import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * How often whole studies find that an arm adds. {@code -Dglad.panels=100} is the full measurement.
 */
@Tag("slow")
class IncrementRatesTest {
  private static final int PANELS = Integer.getInteger("glad.panels", 20);

  /**
   * Passes 97 times in 100 at a true rate of 5% on 100 panels; on 20, a rate of 25% fails 9 times
   * in 10.
   */
  private static final int MOST_FALSE = Math.max(2, 9 * PANELS / 100);

  @TempDir Path folder;

  private RunResults noise(int seed, String keys) {
    Path own = folder.resolve("panel" + seed);
    market(own, 2, 1850, seed, 0);
    return run(own, keys);
  }

  /**
   * Symbols whose next close rises with log odds of {@code hidden} times the standardised
   * alternating sum of six signs, the latest {@code skip} bars ago, plus {@code plain} times the
   * last sign.
   */
  private RunResults planted(
      int seed, int symbols, double plain, double hidden, int skip, String keys)
      throws IOException {
    Path own = Files.createDirectories(folder.resolve("panel" + seed).resolve("prices"));
    SplittableRandom random = new SplittableRandom(seed);
    for (Bars bars : new SyntheticMarket(symbols, 5100, seed, 0.3, 0).generate()) {
      List<String> lines = new ArrayList<>(List.of("Date,Close"));
      double[] signs = new double[bars.size()];
      double close = 100;
      for (int bar = 1; bar < bars.size(); bar++) {
        double z = 0;
        for (int ago = 1; ago <= Math.min(6, bar - skip); ago++) {
          z += (ago % 2 == 0 ? 1 : -1) * signs[bar - skip - ago] / Math.sqrt(6);
        }
        signs[bar] =
            random.nextDouble() < 1 / (1 + Math.exp(-hidden * z - plain * signs[bar - 1])) ? 1 : -1;
        close *=
            Math.exp(signs[bar] * Math.abs(Math.log(bars.close()[bar] / bars.close()[bar - 1])));
        lines.add(bars.scale().format(bars.time()[bar]) + "," + close);
      }
      Files.write(own.resolve(bars.symbol() + ".csv"), lines);
    }
    return run(own.getParent(), keys);
  }

  private static RunResults run(Path own, String keys) {
    RunResults results = Copies.GLAD.run(study(own, keys), own.resolve("out"));
    assertThat(results.increments())
        .isNotEmpty()
        .allMatch(each -> each.high() != null, "a test was made");
    return results;
  }

  private static long count(List<RunResults> studies, Finding finding) {
    return studies.stream()
        .flatMap(each -> each.increments().stream())
        .filter(each -> each.finding() == finding)
        .count();
  }

  private void assertRarelyAdds(String name, int firstSeed, String keys) {
    List<RunResults> studies =
        IntStream.rangeClosed(1, PANELS).mapToObj(panel -> noise(firstSeed + panel, keys)).toList();
    long wins = studies.stream().filter(each -> count(List.of(each), Finding.BENEFIT) > 0).count();
    System.out.printf(
        "%s: a benefit in %d of %d studies; %d of %d arms negligible%n",
        name,
        wins,
        PANELS,
        count(studies, Finding.NEGLIGIBLE),
        PANELS * studies.get(0).increments().size());
    assertThat(wins).isLessThanOrEqualTo(MOST_FALSE);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 20})
  void trainedArmsRarelyAddToNoise(int horizon) {
    assertRarelyAdds(
        "Direction at " + horizon,
        1000 * horizon,
        Studies.TRAINED_ARMS + ", 'target': {'type': 'direction', 'horizon': " + horizon + "}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'logistic'", "{'type': 'logistic', 'c': 1e-4}"})
  void copiesOfTheBaselineRarelyAdd(String head) {
    assertRarelyAdds(
        "Copies under " + head,
        40_000,
        """
      'target': 'volatility', 'heads': [%s],
      'arms': {'context': 'context', 'exact': {'type': 'copies', 'width': 16, 'noise': 0},
               'close': {'type': 'copies', 'width': 64, 'noise': 0.3},
               'rough': {'type': 'copies', 'width': 192, 'noise': 1}}
      """
            .formatted(head));
  }

  /** It is worth 0.283^2 / 8 = 0.01 log loss. */
  @Test
  void aSmallPlantedEffectIsFound() throws IOException {
    int panels = Math.max(2, PANELS / 10);
    List<RunResults> studies = new ArrayList<>();
    for (int panel = 1; panel <= panels; panel++) {
      studies.add(
          planted(
              50_000 + panel,
              2,
              0,
              0.283,
              0,
              "'arms': ['context', 'raw', 'shapelets', 'contrastive'], 'budget': {'trials': 6}, 'split': {'folds': 3}"));
    }
    long found = studies.stream().filter(each -> count(List.of(each), Finding.BENEFIT) > 0).count();
    long replaced = replacing(studies);
    System.out.printf(
        "Planted: an arm adds in %d of %d studies, and beats the baseline in %d; of all arms, %d add and %d are negligible%n",
        found,
        panels,
        replaced,
        count(studies, Finding.BENEFIT),
        count(studies, Finding.NEGLIGIBLE));
    assertThat(found).isGreaterThanOrEqualTo(7L * panels / 10);
  }

  private static long replacing(List<RunResults> studies) {
    return studies.stream()
        .filter(
            each ->
                each.verdicts().stream()
                    .anyMatch(
                        v ->
                            v.baseline().equals("context")
                                && v.finding() == Verdict.Finding.BENEFIT))
        .count();
  }

  /**
   * On one series, the baseline's skill is about 0.05 log loss, and knowing the effect is worth
   * 0.01.
   */
  @Test
  void besideSkillAnEffectAddsMoreOftenThanItReplaces() throws IOException {
    List<RunResults> studies = new ArrayList<>();
    for (int panel = 1; panel <= PANELS; panel++) {
      studies.add(
          planted(
              60_000 + panel,
              1,
              0.85,
              0.48,
              1,
              "'arms': ['context', 'raw'], 'budget': {'trials': 6}, 'split': {'folds': 5}"));
    }
    System.out.printf(
        "Beside skill: of %d studies, raw adds in %d, beats the baseline in %d, and is negligible in %d%n",
        PANELS,
        count(studies, Finding.BENEFIT),
        replacing(studies),
        count(studies, Finding.NEGLIGIBLE));

    assertThat(count(studies, Finding.BENEFIT))
        .isGreaterThan(replacing(studies))
        .isGreaterThan(count(studies, Finding.NEGLIGIBLE));
  }
}
