package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import glad.data.synth.SyntheticMarket;
import glad.eval.result.Increment;
import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * How often ranking studies find a benefit. {@code -Dglad.panels=100} plants ten motifs, not two.
 */
@Tag("slow")
class RankingRatesTest {
  /** On 20 panels, a true rate of 5% would pass the limit of 9% only three times in four. */
  private static final int NULL_PANELS = 100;

  private static final int PLANTED_PANELS = Math.max(1, Integer.getInteger("glad.panels", 20) / 10);
  private static final String KEYS =
      "'target': 'rank', 'heads': ['ridge'], 'split': {'type': 'holdout', 'train': 0.6}, 'predictions': 'none', ";

  @TempDir Path folder;

  private RunResults run(int seed, int symbols, int bars, double crossStrength, String keys)
      throws IOException {
    Path own = folder.resolve("panel" + seed);
    new SyntheticMarket(symbols, bars, seed, 0.3, 0, crossStrength).write(own.resolve("prices"));
    RunResults results = GLAD.run(study(own, KEYS + keys), own.resolve("out"));
    assertThat(results.increments()).isNotEmpty().allMatch(each -> each.high() != null, "tested");
    return results;
  }

  private static List<String> adding(RunResults results) {
    return results.increments().stream()
        .filter(each -> each.finding() == Increment.Finding.BENEFIT)
        .map(Increment::arm)
        .toList();
  }

  @Test
  void noiseRarelyShowsABenefit() throws IOException {
    String arms =
        """
        'arms': {'factors': 'factors', 'context': 'context',
                 'shapelets': {'type': 'shapelets', 'count': 8, 'candidates': 50},
                 'cnn': {'type': 'contrastive', 'steps': 30}}
        """;
    int increments = 0;
    int verdicts = 0;
    List<Integer> either = new ArrayList<>();
    for (int panel = 1; panel <= NULL_PANELS; panel++) {
      RunResults results = run(1000 + panel, 12, 900, 0, arms);
      boolean adds = !adding(results).isEmpty();
      boolean beats =
          results.verdicts().stream().anyMatch(each -> each.finding() == Verdict.Finding.BENEFIT);
      increments += adds ? 1 : 0;
      verdicts += beats ? 1 : 0;
      if (adds || beats) {
        either.add(panel);
      }
    }
    System.out.printf(
        "Noise, %d rankings: a benefit in %d increments, %d verdicts, either in %s%n",
        NULL_PANELS, increments, verdicts, either);
    assertThat(either).hasSizeLessThanOrEqualTo(9 * NULL_PANELS / 100);
  }

  @Test
  void aPlantedMotifIsAddedByShapeletsAndTheNetwork() throws IOException {
    String arms = "'arms': {'factors': 'factors', 'shapelets': 'shapelets', 'cnn': 'contrastive'}";
    List<String> adding = new ArrayList<>();
    for (int panel = 1; panel <= PLANTED_PANELS; panel++) {
      adding.addAll(adding(run(2000 + panel, 24, 1200, 0.8, arms)));
    }
    for (String arm : List.of("shapelets", "cnn")) {
      int wins = Collections.frequency(adding, arm);
      System.out.printf("Planted: %s adds in %d of %d rankings%n", arm, wins, PLANTED_PANELS);
      assertThat(10 * wins).isGreaterThanOrEqualTo(8 * PLANTED_PANELS);
    }
  }
}
