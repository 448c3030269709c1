package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.result.Verdict;
import glad.eval.result.Verdict.Finding;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * How often whole studies find a benefit. With 20 panels, a false-win rate of 25% would pass one
 * time in 40. {@code -Dglad.panels=100} is the full measurement.
 */
@Tag("slow")
class VerdictRatesTest {
  private static final int NULL_PANELS = Integer.getInteger("glad.panels", 20);
  private static final int PLANTED_PANELS = Math.max(1, NULL_PANELS / 10);

  @TempDir Path folder;

  private List<Verdict> verdicts(int seed, int symbols, int bars, double motif, String keys) {
    Path own = folder.resolve("panel" + seed);
    market(own, symbols, bars, seed, motif);
    List<Verdict> verdicts = GLAD.run(study(own, keys), own.resolve("out")).verdicts();
    assertThat(verdicts).allMatch(verdict -> verdict.detectable() != null, "a test was made");
    return verdicts.stream().filter(verdict -> verdict.finding() == Finding.BENEFIT).toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 20})
  void noiseRarelyShowsABenefit(int horizon) {
    String keys =
        Studies.TRAINED_ARMS
            + ", 'seeds': [1, 2], 'target': {'type': 'direction', 'horizon': "
            + horizon
            + "}";
    int studies = 0;
    for (int panel = 1; panel <= NULL_PANELS; panel++) {
      studies += verdicts(1000 * horizon + panel, 2, 1850, 0, keys).isEmpty() ? 0 : 1;
    }
    System.out.println(
        "Noise, horizon "
            + horizon
            + ": a benefit in "
            + studies
            + " of "
            + NULL_PANELS
            + " studies");
    assertThat(studies).isLessThanOrEqualTo(9 * NULL_PANELS / 100);
  }

  @Test
  void aPlantedMotifIsFound() {
    String keys =
        "'arms': {'context': 'context', 'shapelets': 'shapelets', 'cnn': 'contrastive'}, 'seeds': [1, 2, 3], 'budget': {'trials': 6}";
    List<Verdict> benefits = new ArrayList<>();
    for (int panel = 1; panel <= PLANTED_PANELS; panel++) {
      benefits.addAll(verdicts(panel, 4, 3000, 0.8, keys));
    }
    for (String arm : List.of("shapelets", "cnn")) {
      long wins =
          benefits.stream()
              .filter(v -> v.arm().equals(arm) && v.baseline().equals("context"))
              .count();
      System.out.println(
          "Planted: " + arm + " beats context in " + wins + " of " + PLANTED_PANELS + " studies");
      assertThat(10 * wins).isGreaterThanOrEqualTo(8L * PLANTED_PANELS);
    }
  }
}
