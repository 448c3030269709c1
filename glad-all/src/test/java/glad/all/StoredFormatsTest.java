package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.data.synth.SyntheticMarket;
import glad.eval.Glad;
import glad.eval.model.Decision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Files of format 1, made from a synthetic market, must open in every later release. Never
 * regenerate them: a change that breaks this test needs a new format and a migration.
 */
class StoredFormatsTest {
  private static final Path STORED = Path.of("src/test/resources/format-1");
  private static final Bars BARS = new SyntheticMarket(1, 600, 1, 0.3, 0).generate().get(0);

  @Test
  void aClassifierPredictsAsItDid() {
    Decision.Label label =
        (Decision.Label) GLAD.load(STORED.resolve("classifier.glad")).latest(BARS);
    assertThat(label.probability()).isCloseTo(0.027012, within(1e-5));
  }

  @Test
  void aForecasterPredictsAsItDid() {
    Decision.Price price =
        (Decision.Price) GLAD.load(STORED.resolve("forecaster.glad")).latest(BARS);
    assertThat(price.predicted()).isCloseTo(60.7544, within(1e-3));
    assertThat(price.low()).isCloseTo(12.1676, within(1e-3));
  }

  @Test
  void aRunFolderStillYieldsItsReport(@TempDir Path folder) throws IOException {
    Files.copy(
        STORED.resolve("run/explain/results.json"),
        Files.createDirectory(folder.resolve("explain")).resolve("results.json"));
    Glad.report(folder);
    assertThat(Glad.results(folder).verdicts()).hasSize(1);
    assertThat(folder.resolve("report.html"))
        .content()
        .contains("Is volatility over the next 5 bars");
  }
}
