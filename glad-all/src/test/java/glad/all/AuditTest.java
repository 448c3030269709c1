package glad.all;

import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.AuditReport;
import glad.eval.RunOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
  @TempDir Path folder;
  private List<Path> files;

  @BeforeEach
  void writePrices() {
    files = market(folder, 2, 600, 1, 0);
  }

  private AuditReport audit(String keys) {
    return Faulty.GLAD.audit(study(folder, keys), folder.resolve("out"), RunOptions.defaults());
  }

  private static List<AuditReport.Check> failed(AuditReport report) {
    return report.checks().stream().filter(check -> !check.passed()).toList();
  }

  @Test
  void builtInClassifiersPass() {
    AuditReport report = audit(Studies.TRAINED_ARMS + ", 'target': 'volatility'");
    assertThat(failed(report)).isEmpty();
    assertThat(report.checks())
        .extracting(AuditReport.Check::check)
        .containsOnly("rewrite-future", "truncate-future", "purge", "flip-labels", "batch");
  }

  @Test
  void builtInForecastersPass() {
    AuditReport report =
        audit(
            """
            'target': 'close', 'heads': null, 'split': 'holdout', 'budget': {'trials': 1},
            'arms': {'ridge': 'ridge', 'glad': {'type': 'glad', 'levels': true, 'epochs': 1, 'stepsPerEpoch': 3}}
            """);
    assertThat(report.checks()).isNotEmpty();
    assertThat(failed(report)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"batch, batch", "memory, rewrite-future"})
  void aLeakyEncoderIsNamed(String fault, String check) {
    AuditReport report =
        audit(
            "'arms': {'context': 'context', 'leaky': {'type': 'faulty', 'fault': '"
                + fault
                + "'}}");
    assertThat(failed(report))
        .anyMatch(each -> each.check().equals(check))
        .allMatch(each -> each.component().equals("encoder \"faulty\""))
        .extracting(each -> each.arm())
        .containsOnly("leaky", "context+leaky");
  }

  @Test
  void anEncoderThatLearnsFromTheFirstValidationBarsFailsThePurgeAlone() {
    assertThat(failed(audit("'arms': {'leaky': {'type': 'faulty', 'fault': 'sequel'}}")))
        .isNotEmpty()
        .allMatch(
            each -> each.check().equals("purge") && each.component().equals("encoder \"faulty\""));
  }

  @ParameterizedTest
  @CsvSource({"label", "covariate"})
  void aTargetThatPeeksIsNamed(String fault) {
    assertThat(failed(audit("'target': {'type': 'peeking', 'fault': '" + fault + "'}")))
        .isNotEmpty()
        .allMatch(each -> each.component().equals("target \"peeking\""));
  }

  @Test
  void aColumnThatHoldsTheFutureIsFlaggedByItsSkill() throws IOException {
    for (Path file : files) {
      Studies.addAnswerColumn(file, "signal");
    }
    String keys = "'data': {'path': 'prices', 'channels': ['signal']}";
    assertThat(failed(audit(keys)))
        .isNotEmpty()
        .allMatch(
            each -> each.check().equals("outside-input") && each.component().contains("signal"));
    assertThat(Faulty.GLAD.run(study(folder, keys), folder.resolve("run")).warnings())
        .anyMatch(warning -> warning.contains("is suspect") && warning.contains("signal"));
  }

  @Test
  void aLeakIsNamedWhenTheTestRowsFillSeveralBatches() {
    folder = folder.resolve("large");
    market(folder, 12, 1500, 1, 0);
    AuditReport report =
        audit(
            "'split': {'folds': 1}, 'budget': {'trials': 1, 'rows': 2000}, 'arms': {'context': 'context', 'leaky': {'type': 'faulty', 'fault': 'batch'}}");
    assertThat(failed(report))
        .anyMatch(each -> each.check().equals("truncate-future"))
        .extracting(each -> each.arm())
        .containsOnly("leaky", "context+leaky");
  }
}
