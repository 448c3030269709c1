package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.Decision;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.result.Increment;
import glad.eval.result.Increment.Finding;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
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
        .isEqualTo("arm,symbol,baseline,gain,high,p,verdict,low,worthwhile,head");
    assertThat(Studies.cells(out.resolve("increments.csv"), "shapelets", "symbol,baseline,verdict"))
        .containsExactly(",context,benefit");
    Increment added = results.increments().get(0);
    assertThat(added.gain())
        .isStrictlyBetween(added.low(), added.high())
        .isCloseTo(meanLogLoss(out, "context") - meanLogLoss(out, "both"), within(1e-4));
    assertThat(added.accumulated()[added.times().size() - 1])
        .isCloseTo(added.gain(), within(1e-12));
    assertThat(results.headline()).startsWith("Yes: ");
    assertThat(results.answers().get(1).sentence())
        .matches("Added to context, it lowers the log loss by [0-9.]+% .*: a benefit.");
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
        .isEqualTo("No: on these data, no arm's model gains enough to matter.");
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

  @Test
  void theBaselineIsMetAtItsBestAndFitTakesThatHead() {
    market(folder, 1, 1500, 3, 0);
    Study study =
        study(
            folder,
            "'target': 'volatility', 'window': 8, 'arms': ['context', 'raw'], 'heads': {'flat': {'type': 'logistic', 'c': 1e-6}, 'fitting': {'type': 'logistic', 'c': 0.01}}");

    assertThat(GLAD.run(study, folder.resolve("out")).increments())
        .extracting(Increment::head)
        .containsExactly("fitting");
    assertThat(GLAD.fit(study, FitRequest.of("context+raw")).info().head()).isEqualTo("fitting");
    assertThat(GLAD.audit(study, folder.resolve("audit"), RunOptions.defaults()).checks())
        .filteredOn(check -> check.arm().equals("context+raw"))
        .isNotEmpty()
        .allMatch(AuditReport.Check::passed);
  }

  @Test
  void aCorrectionKeepsTheOrderOfABaselineWhoseProbabilitiesAreFlat() {
    market(folder, 1, 1500, 3, 0);
    RunResults results =
        GLAD.run(
            study(
                folder,
                "'target': 'volatility', 'heads': [{'type': 'logistic', 'c': 1e-6}], 'arms': {'context': 'context', 'both': {'type': 'fused', 'of': ['context', 'raw']}}"),
            folder.resolve("out"));

    double[] auc =
        results.matrix().stream()
            .mapToDouble(each -> each.score("auc").orElseThrow().mean())
            .toArray();
    assertThat(auc[1]).isGreaterThan(0.6);
    assertThat(auc[2]).isCloseTo(auc[1], within(0.03));
  }

  @Test
  void aConstantOrARescaledCopyOfTheBaselineAddsNothing() throws IOException {
    market(folder, 1, 1500, 3, 0);
    String keys =
        "'target': 'volatility', 'heads': [{'type': 'logistic', 'c': 1e-3}], 'arms': {'context': 'context'";
    GLAD.run(study(folder, keys + "}"), folder.resolve("first"));
    for (int stretch : List.of(0, 3)) {
      Files.write(
          folder.resolve(stretch + ".csv"),
          Stream.concat(
                  Stream.of("time,probability"),
                  rows(folder.resolve("first/predictions.csv"), "arm", "context").stream()
                      .map(
                          row ->
                              row.get("time")
                                  + ","
                                  + 1 / (1 + Math.exp(-stretch * number(row, "score")))))
              .toList());
      keys += ", 'times%d': {'type': 'predictions', 'path': '%<d.csv'}".formatted(stretch);
    }

    RunResults results = GLAD.run(study(folder, keys + "}"), folder.resolve("out"));

    assertThat(results.increments())
        .hasSize(2)
        .allMatch(each -> each.gain() == 0 && each.finding() == Finding.NEGLIGIBLE);
  }

  @Test
  void worthwhileIsAShareOfTheSkillUnlessTheStudyStatesIt() {
    market(folder, 1, 1500, 7, 0.9);
    Function<String, Increment> with =
        key ->
            GLAD.run(
                    study(folder, "'window': 8, 'arms': ['context', 'raw'], 'worthwhile': " + key),
                    folder.resolve("out"))
                .increments()
                .get(0);

    Increment usual = with.apply("null");
    assertThat(usual.worthwhile())
        .isEqualTo(Math.max(0.01 * usual.skill(), 0.0001 * usual.baselineLoss()));
    assertThat(with.apply("'50%'"))
        .extracting(Increment::worthwhile, Increment::finding)
        .containsExactly(usual.baselineLoss() / 2, Finding.NEGLIGIBLE);
    assertThat(with.apply(usual.gain().toString()).finding()).isEqualTo(Finding.INCONCLUSIVE);
    assertThatThrownBy(() -> with.apply("'much'")).hasMessageContaining("/worthwhile");
  }

  @Test
  void aBaselineOfSeveralEncodersIsCorrectedAndDeployedToo() {
    market(folder, 1, 1500, 7, 0.9);
    Study study =
        study(
            folder,
            "'window': 8, 'baseline': 'two', 'arms': {'two': {'type': 'fused', 'mode': 'concat', 'of': ['context', 'har']}, 'raw': 'raw'}");
    Model fitted =
        GLAD.fit(
            study, FitRequest.of("two+raw"), folder.resolve("model.glad"), RunOptions.defaults());

    List<Bars> bars = GLAD.prices(study).stretches();
    assertThat(GLAD.load(folder.resolve("model.glad")).latest(bars)).isEqualTo(fitted.latest(bars));
  }
}
