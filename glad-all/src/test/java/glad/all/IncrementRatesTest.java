package glad.all;

import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.result.Increment.Finding;
import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import java.nio.file.Path;
import java.util.List;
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

  private RunResults run(int seed, int symbols, int bars, double motif, String keys) {
    Path own = folder.resolve("panel" + seed);
    market(own, symbols, bars, seed, motif);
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
        IntStream.rangeClosed(1, PANELS)
            .mapToObj(panel -> run(firstSeed + panel, 2, 1850, 0, keys))
            .toList();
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

  /**
   * A motif ends on one bar in twelve and sets the next sign three times in four: 0.011 log loss.
   */
  @Test
  void aSmallPlantedEffectIsFound() {
    int panels = Math.max(2, PANELS / 10);
    List<RunResults> studies =
        IntStream.rangeClosed(1, panels)
            .mapToObj(
                panel ->
                    run(
                        50_000 + panel,
                        4,
                        5100,
                        0.5,
                        "'arms': {'context': 'context', 'shapelets': 'shapelets', 'cnn': 'contrastive'}, 'budget': {'trials': 6}"))
            .toList();
    long found = studies.stream().filter(each -> count(List.of(each), Finding.BENEFIT) > 0).count();
    long replaced =
        studies.stream()
            .filter(
                each ->
                    each.verdicts().stream()
                        .anyMatch(
                            v ->
                                v.baseline().equals("context")
                                    && v.finding() == Verdict.Finding.BENEFIT))
            .count();
    System.out.printf(
        "Planted: an arm adds in %d of %d studies, and beats the baseline in %d; of all arms, %d add and %d are negligible%n",
        found,
        panels,
        replaced,
        count(studies, Finding.BENEFIT),
        count(studies, Finding.NEGLIGIBLE));
    assertThat(found).isGreaterThanOrEqualTo(7L * panels / 10);
  }
}
