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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Files of formats 1 and 2, made from a synthetic market, must open in every later release. Never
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

  @ParameterizedTest
  @CsvSource({"volatility.glad, 0.138760, 0.287823", "network.glad, 0.169088, 0.314718"})
  void aModelOfFormatTwoPredictsAsItDid(String name, double predicted, double high) {
    Bars bars = new SyntheticMarket(1, 900, 5, 0.3, 0).generate().get(0);
    Decision.Value value =
        (Decision.Value) GLAD.load(STORED.resolveSibling("format-2").resolve(name)).latest(bars);
    assertThat(value.predicted()).isCloseTo(predicted, within(1e-5));
    assertThat(value.high()).isCloseTo(high, within(1e-5));
  }

  @ParameterizedTest
  @CsvSource({
    "format-1, 1, 0, Is volatility over the next 5 bars",
    "format-2, 3, 1, No evidence that any arm adds to context"
  })
  void aRunFolderStillYieldsItsReport(
      String format, int verdicts, int increments, String text, @TempDir Path folder)
      throws IOException {
    Files.copy(
        STORED.resolveSibling(format).resolve("run/explain/results.json"),
        Files.createDirectory(folder.resolve("explain")).resolve("results.json"));
    Glad.report(folder);
    assertThat(Glad.results(folder).verdicts()).hasSize(verdicts);
    assertThat(Glad.results(folder).increments()).hasSize(increments);
    assertThat(folder.resolve("report.html")).content().contains(text);
  }
}
