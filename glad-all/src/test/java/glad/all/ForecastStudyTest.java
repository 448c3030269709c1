package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static glad.all.Studies.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.eval.Study;
import glad.eval.model.Decision;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.result.RunResults;
import glad.eval.result.Summary;
import glad.eval.result.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForecastStudyTest {
  private static final String FORECAST = "'target': 'close', 'heads': null, 'split': 'holdout', ";

  @TempDir Path folder;

  @Test
  void aRandomWalkIsNotBeatenAndItsIntervalsCover() {
    market(folder, 2, 2000, 1, 0);
    RunResults results =
        GLAD.run(
            study(folder, FORECAST + "'per': 'symbol', 'arms': ['ridge']"), folder.resolve("out"));

    assertThat(results.overview().testRows()).as("the last 30% of each symbol").isEqualTo(2 * 600);
    assertThat(results.verdicts())
        .hasSize(2)
        .noneMatch(v -> v.finding() == Verdict.Finding.BENEFIT);
    Summary ridge = results.matrix().get(1);
    assertThat(results.matrix().get(0).score("mse_ratio").orElseThrow().mean()).isOne();
    assertThat(ridge.score("mse_ratio").orElseThrow().mean()).isBetween(0.97, 1.05);
    assertThat(ridge.score("coverage").orElseThrow().mean()).isBetween(0.85, 0.95);
    long covered =
        rows(folder.resolve("out/forecasts.csv"), "arm", "ridge").stream()
            .filter(row -> number(row, "low") <= number(row, "actual"))
            .filter(row -> number(row, "actual") <= number(row, "high"))
            .count();
    assertThat(ridge.score("coverage").orElseThrow().mean())
        .isCloseTo(covered / 1200.0, within(1e-9));
    assertThat(table(folder.resolve("out/risk.csv")))
        .extracting(row -> row.get("arm"))
        .containsOnly("last-value", "ridge", "buy-and-hold", "coin-flip");
  }

  @Test
  void everyStepOfACloseIsWrittenAndPredictedWithAWideningInterval() {
    market(folder, 1, 2000, 1, 0);
    Study study =
        study(folder, FORECAST + "'arms': ['ridge']", "'target': {'type': 'close', 'horizon': 4}");
    GLAD.run(study, folder.resolve("out"));

    assertThat(rows(folder.resolve("out/steps.csv"), "arm", "ridge"))
        .hasSize(4)
        .allSatisfy(row -> assertThat(number(row, "coverage")).isBetween(0.8, 0.97));
    assertThat(
            Studies.cells(
                folder.resolve("out/paths.csv"), "ridge", "step,time,actual,predicted,low,high"))
        .filteredOn(line -> line.startsWith("4,"))
        .extracting(line -> line.substring(2))
        .isEqualTo(
            Studies.cells(
                folder.resolve("out/forecasts.csv"), "ridge", "time,actual,predicted,low,high"));

    Model model = GLAD.fit(study, FitRequest.of("ridge"));
    Decision.Price last = (Decision.Price) model.latest(GLAD.prices(study).stretches()).get(0);
    assertThat(last.path().stream().map(step -> step.high() - step.low())).hasSize(4).isSorted();
    assertThat(last.path().get(3))
        .isEqualTo(new Decision.Step("close", 4, last.predicted(), last.low(), last.high()));
  }

  @Test
  void anUntrainedModelWritesNoContributions() {
    market(folder, 1, 400, 1, 0);
    GLAD.run(
        study(folder, FORECAST + "'arms': [{'type': 'glad', 'epochs': 0}]"), folder.resolve("out"));
    assertThat(folder.resolve("out/forecasts.csv")).exists();
    assertThat(folder.resolve("out/components.csv")).doesNotExist();
  }

  @Test
  void contributionsAddUpToTheForecast() {
    market(folder, 1, 400, 1, 0);
    GLAD.run(
        study(folder, FORECAST + "'arms': {'glad': {'type': 'glad', 'levels': true, 'epochs': 2}}"),
        folder.resolve("out"));

    assertThat(table(folder.resolve("out/components.csv")))
        .hasSize(120)
        .anyMatch(row -> number(row, "global") != 0 && number(row, "local") != 0)
        .allSatisfy(
            row ->
                assertThat(number(row, "base") + number(row, "global") + number(row, "local"))
                    .isCloseTo(number(row, "forecast"), within(1e-6)));
  }
}
