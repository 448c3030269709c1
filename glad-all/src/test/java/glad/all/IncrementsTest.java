package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.eval.Study;
import glad.eval.model.Decision;
import glad.eval.model.FitRequest;
import glad.eval.result.Increment;
import glad.eval.result.Increment.Finding;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncrementsTest {
  private static final String ARMS =
      "'arms': {'context': 'context', 'shapelets': {'type': 'shapelets', 'count': 16, 'candidates': 400}, 'both': {'type': 'fused', 'of': ['context', 'shapelets']}}";

  @TempDir Path folder;

  private static double meanLogLoss(Path out, String arm) {
    return rows(out.resolve("predictions.csv"), "arm", arm).stream()
        .mapToDouble(
            row ->
                -Math.log(
                    row.get("actual").equals("1")
                        ? number(row, "probability")
                        : 1 - number(row, "probability")))
        .average()
        .orElseThrow();
  }

  @Test
  void theGainShownIsThatOfAModelThatFitMakes() throws IOException {
    market(folder, 2, 2200, 7, 0.9);
    Study study =
        study(
            folder,
            ARMS
                + ", 'split': {'start': '2005-01-01', 'folds': 1}, 'gates': [{'adds': 'benefit'}, {'adds': ['negligible'], 'arm': 'both'}]");
    Path out = folder.resolve("out");
    RunResults results = GLAD.run(study, out);

    assertThat(Files.readAllLines(out.resolve("increments.csv")).get(0))
        .isEqualTo("arm,symbol,baseline,gain,high,p,verdict");
    assertThat(Studies.cells(out.resolve("increments.csv"), "shapelets", "symbol,baseline,verdict"))
        .containsExactly(",context,benefit");
    Increment added = results.increments().get(0);
    assertThat(added.gain())
        .isPositive()
        .isLessThanOrEqualTo(added.high())
        .isCloseTo(meanLogLoss(out, "context") - meanLogLoss(out, "both"), within(1e-4));
    assertThat(added.accumulated()[added.times().size() - 1])
        .isCloseTo(added.gain(), within(1e-12));
    assertThat(results.headline()).startsWith("Yes: ");
    assertThat(results.answers().get(1).sentence()).matches("Adds [0-9.]+%.*");
    assertThat(results.gates())
        .extracting(RunResults.GateResult::passed)
        .containsExactly(true, true, false);

    Map<String, String> first = rows(out.resolve("predictions.csv"), "arm", "both").get(0);
    Path file = folder.resolve("model.glad");
    GLAD.fit(
            study,
            FitRequest.of("context+shapelets")
                .withUntil(LocalDate.parse(first.get("time")).atStartOfDay()))
        .save(file);
    Map<String, Double> probabilities = new HashMap<>();
    GLAD.load(file)
        .predict(
            GLAD.prices(study).stretches().get(0),
            decision ->
                probabilities.put(decision.time(), ((Decision.Label) decision).probability()));
    assertThat(probabilities.get(first.get("time"))).isEqualTo(number(first, "probability"));
  }

  @Test
  void aCopyDoesNotWinByUndoingTheBaselinesPenalty() {
    market(folder, 2, 2500, 3, 0);
    RunResults results =
        Copies.GLAD.run(
            study(
                folder,
                """
      'target': 'volatility', 'heads': [{'type': 'logistic', 'c': 1e-4}],
      'arms': {'context': 'context', 'copy': {'type': 'copies', 'width': 64, 'noise': 0}}
      """),
            folder.resolve("out"));

    assertThat(results.increments())
        .singleElement()
        .satisfies(
            copy -> {
              assertThat(copy.finding()).isEqualTo(Finding.NEGLIGIBLE);
              assertThat(copy.gain()).isZero();
            });
    assertThat(results.headline())
        .isEqualTo("No: no arm adds as much as 1% of what context already knows.");
  }

  @Test
  void moreThanTwoClassesHaveIncrementsToo() {
    market(folder, 2, 2200, 7, 0.9);
    RunResults results =
        GLAD.run(
            study(folder, ARMS + ", 'target': {'type': 'triple-barrier', 'horizon': 1}"),
            folder.resolve("out"));

    assertThat(folder.resolve("out/probabilities.csv")).exists();
    assertThat(results.increments())
        .extracting(Increment::finding)
        .containsExactly(Finding.BENEFIT, Finding.BENEFIT);
  }

  @Test
  void aShortTestPeriodIsInsufficient() {
    market(folder, 1, 800, 1, 0);
    RunResults results =
        GLAD.run(
            study(folder, "'arms': ['context', 'raw'], 'split': {'type': 'holdout', 'train': 0.8}"),
            folder.resolve("out"));

    assertThat(results.increments())
        .extracting(Increment::finding)
        .containsExactly(Finding.INSUFFICIENT_DATA);
    assertThat(results.headline()).startsWith("No answer: a verdict needs 250 test dates");
  }

  @Test
  void aGateCannotAskWhatTheBaselineOrAForecasterAdds() {
    assertThatThrownBy(
            () ->
                GLAD.check(
                    study(
                        folder,
                        "'arms': ['context', 'raw'], 'gates': [{'adds': 'benefit', 'arm': 'context'}]")))
        .hasMessageContaining("other than the baseline");
    assertThatThrownBy(
            () ->
                GLAD.check(
                    study(
                        folder,
                        "'target': 'close', 'heads': null, 'arms': ['ridge'], 'gates': [{'adds': 'benefit'}]")))
        .hasMessageContaining("has no increments");
  }

  @Test
  void withoutABaselineTheGainIsTheArmsOwn() {
    market(folder, 1, 1500, 7, 0.9);
    Path out = folder.resolve("out");
    RunResults results = GLAD.run(study(folder, "'window': 8, 'arms': ['raw']"), out);

    assertThat(results.increments().get(0).gain())
        .isPositive()
        .isCloseTo(meanLogLoss(out, "base-rate") - meanLogLoss(out, "raw"), within(1e-6));
  }

  @Test
  void aTrialThatFailsCostsNeitherTheFusionNorTheIncrement() {
    market(folder, 1, 1500, 7, 0.9);
    RunResults results =
        Scripted.GLAD.run(
            study(
                folder,
                """
      'window': 8, 'budget': {'trials': 2},
      'arms': {'context': 'context',
               'shaky': {'type': 'given', 'values': {'choice': [[1e300], []]}},
               'both': {'type': 'fused', 'of': ['context', 'shaky']}}
      """),
            folder.resolve("out"));

    assertThat(results.notes()).anyMatch(note -> note.contains("trials failed"));
    assertThat(results.failures()).isEmpty();
    assertThat(results.increments()).hasSize(2).allMatch(added -> added.gain() != null);
  }
}
