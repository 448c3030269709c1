package glad.all;

import static glad.all.Studies.figures;
import static glad.all.Studies.market;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static java.lang.Math.log;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.eval.Glad;
import glad.eval.result.RunResults;
import glad.runtime.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/**
 * The files of a study of noise, in which {@code rash} always gives a rise 15 chances in 16 and
 * {@code bold} 3 in 4. Both are worse than no skill, and the second is less so.
 */
class OutputFilesTest {
  @TempDir static Path folder;
  private static Path out;
  private static RunResults results;

  @BeforeAll
  static void run() {
    market(folder, 2, 1000, 1, 0);
    out = folder.resolve("out");
    String keys =
        """
        'arms': {'rash': {'type': 'given', 'values': [0.0625, 0.9375]},
                 'bold': {'type': 'given', 'values': [0.25, 0.75]}},
        'baseline': 'rash', 'heads': ['echo'], 'budget': {'trials': 1}, 'stress': true, 'chance': 2,
        'gates': [{'arm': 'bold', 'verdict': 'benefit'}]
        """;
    results = Scripted.GLAD.run(study(folder, keys), out);
  }

  private static double risen(List<Map<String, String>> predictions) {
    return predictions.stream().mapToDouble(row -> number(row, "actual")).average().orElseThrow();
  }

  private static double boldLoss(double risen) {
    return -risen * log(0.75) - (1 - risen) * log(0.25);
  }

  private static Map<String, String> verdict(String arm, String baseline) {
    return rows(out.resolve("verdicts.csv"), "arm", arm, "baseline", baseline).get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "predictions arm,head,seed,fold,symbol,time,actual,predicted,score,probability",
        "scores arm,head,seed,fold,symbol,metric,value,note",
        "trials arm,head,seed,fold,trial,parameters,loss,status,symbol",
        "verdicts arm,head,symbol,baseline,gain,low,high,p,verdict,detectable,note",
        "stability arm,head,by,slice,rows,metric,value",
        "stress arm,head,scenario,loss,lost",
        "chance arm,head,metric,mean,low,high,shuffles"
      })
  void releasedColumnsKeepTheirPlaces(String name, String header) throws IOException {
    assertThat(Files.readAllLines(out.resolve(name + ".csv")).get(0)).startsWith(header);
  }

  @Test
  void anOverconfidentArmDoesHarm() {
    Map<String, String> verdict = verdict("rash", "base-rate");
    assertThat(verdict).containsEntry("verdict", "harm");
    assertThat(number(verdict, "p")).isLessThan(0.001);
    assertThat(number(verdict, "high")).isNegative();
  }

  @Test
  void beatingTheBaselineIsNoBenefitWithoutBeatingNoSkill() {
    double risen = risen(rows(out.resolve("predictions.csv"), "arm", "bold"));
    double gain = -risen * log(0.9375) - (1 - risen) * log(0.0625) - boldLoss(risen);

    Map<String, String> verdict = verdict("bold", "rash");
    assertThat(number(verdict, "gain")).isCloseTo(gain, within(1e-9));
    assertThat(gain).isGreaterThan(number(verdict, "worthwhile"));
    assertThat(number(verdict, "low"))
        .isNegative()
        .isEqualTo(number(verdict("bold", "base-rate"), "low"));
    assertThat(verdict).containsEntry("verdict", "inconclusive");
    assertThat(verdict.get("note")).contains("no skill");
  }

  @Test
  void scoresAndSlicesFollowFromTheOutcomes() {
    List<Map<String, String>> fold =
        rows(out.resolve("predictions.csv"), "arm", "bold", "fold", "2");
    Map<String, Double> scores =
        figures(out.resolve("scores.csv"), "arm", "bold", "fold", "2", "symbol", "");
    assertThat(scores.get("log_loss")).isCloseTo(boldLoss(risen(fold)), within(1e-9));
    assertThat(scores.get("accuracy")).isCloseTo(risen(fold), within(1e-9));
    assertThat(scores.get("auc")).isEqualTo(0.5);

    String year = fold.get(0).get("time").substring(0, 4);
    List<Map<String, String>> inYear =
        rows(out.resolve("predictions.csv"), "arm", "bold").stream()
            .filter(row -> row.get("time").startsWith(year))
            .toList();
    Map<String, String> slice =
        rows(out.resolve("stability.csv"), "arm", "bold", "slice", year, "metric", "log_loss")
            .get(0);
    assertThat(number(slice, "rows")).isEqualTo(inYear.size());
    assertThat(number(slice, "value")).isCloseTo(boldLoss(risen(inYear)), within(1e-9));
  }

  @Test
  void aTrialsLossIsThatOfItsValidationRows() throws IOException {
    RunResults.FoldDates fold = results.folds().get(1);
    List<Map<String, String>> validation =
        rows(out.resolve("predictions.csv"), "arm", "bold").stream()
            .filter(row -> row.get("time").compareTo(fold.validationFrom()) >= 0)
            .filter(row -> row.get("time").compareTo(fold.validationTo()) <= 0)
            .toList();
    assertThat(validation).as("the fold before tested them").hasSize(fold.validationRows());
    assertThat(number(rows(out.resolve("trials.csv"), "arm", "bold", "fold", "2").get(0), "loss"))
        .isCloseTo(boldLoss(risen(validation)), within(1e-9));
  }

  @Test
  void anArmThatReadsNoPriceFeelsNoStressAndIsAtChance() {
    assertThat(rows(out.resolve("stress.csv"), "arm", "bold"))
        .hasSize(5)
        .allSatisfy(row -> assertThat(number(row, "lost")).isZero())
        .allSatisfy(row -> assertThat(number(row, "loss")).isCloseTo(boldLoss(0.5), within(0.06)));
    assertThat(rows(out.resolve("chance.csv"), "arm", "bold", "metric", "auc"))
        .singleElement()
        .satisfies(
            row ->
                assertThat(row)
                    .containsAllEntriesOf(
                        Map.of("mean", "0.5", "low", "0.5", "high", "0.5", "shuffles", "2")));
  }

  @Test
  void theManifestSaysWhatWasRun() throws IOException {
    JsonNode manifest = Json.parse(Files.readString(out.resolve("manifest.json")));
    assertThat(manifest.at("/format").intValue()).isPositive();
    assertThat(manifest.at("/study/window").intValue()).as("a default, resolved").isEqualTo(32);
    assertThat(manifest.at("/study/arms/bold/values/1").doubleValue()).isEqualTo(0.75);
    assertThat(manifest.at("/folds/1/testFrom").stringValue())
        .isEqualTo(rows(out.resolve("predictions.csv"), "fold", "2").get(0).get("time"));
    assertThat(manifest.at("/dataHash").stringValue()).matches("[0-9a-f]{64}");
    assertThat(manifest.at("/timings").findValuesAsString("arm"))
        .containsExactly("base-rate", "rash", "bold");
  }

  @Test
  void thePagesForPeopleCarryTheSameFindings() {
    assertThat(Glad.results(out).verdicts()).isEqualTo(results.verdicts());
    assertThat(out.resolve("summary.md"))
        .content()
        .contains("rash", "bold")
        .containsIgnoringCase("harm");
    assertThat(out.resolve("report.html")).content().contains(results.overview().question());
    assertThat(out.resolve("junit.xml")).content().contains("<failure", "bold with echo: benefit");
  }
}
