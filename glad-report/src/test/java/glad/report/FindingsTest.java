package glad.report;

import static glad.report.Fixture.NO_SKILL;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.result.Increment;
import glad.eval.result.RunResults.Failure;
import glad.eval.result.StudyKind;
import glad.eval.result.Verdict.Finding;
import glad.report.content.VerdictWords;
import java.util.List;
import org.junit.jupiter.api.Test;

class FindingsTest {
  private static List<String> headlines(Fixture run) {
    return VerdictWords.headlines(run.results()).stream().map(VerdictWords.Headline::text).toList();
  }

  private static List<String> badges(Fixture run) {
    return VerdictWords.standings(run.results()).stream()
        .map(arm -> arm.badges().stream().map(VerdictWords.Badge::text).collect(joining(", ")))
        .toList();
  }

  @Test
  void beatingNoSkillIsNotBeatingTheBaseline() {
    Fixture run =
        Fixture.of("context", "cnn", "raw")
            .verdict("cnn", "", "context", Finding.INCONCLUSIVE)
            .verdict("raw", "", "context", Finding.HARM)
            .verdict("context", "", NO_SKILL, Finding.BENEFIT)
            .verdict("cnn", "", NO_SKILL, Finding.BENEFIT)
            .verdict("raw", "", NO_SKILL, Finding.INCONCLUSIVE);
    assertThat(headlines(run))
        .containsExactly("2 of 3 arms show a benefit", "No evidence of a benefit");
    assertThat(badges(run))
        .containsExactly("beats base-rate", "beats base-rate", "worse than context");
  }

  @Test
  void aBenefitDoesNotHideAHarm() {
    Fixture run =
        Fixture.of("context", "raw")
            .verdict("context", "", NO_SKILL, Finding.INCONCLUSIVE)
            .verdict("raw", "", NO_SKILL, Finding.BENEFIT)
            .verdict("raw", "", "context", Finding.HARM);
    assertThat(badges(run)).containsExactly("no evidence", "beats base-rate, worse than context");
  }

  @Test
  void whatAnArmAddsComesBeforeHowItDoesAlone() {
    Fixture run =
        Fixture.of("context", "cnn", "raw")
            .verdict("context", "", NO_SKILL, Finding.BENEFIT)
            .verdict("cnn", "", "context", Finding.HARM)
            .increment("cnn", "", Increment.Finding.BENEFIT, 0.01)
            .increment("raw", "", Increment.Finding.NEGLIGIBLE, 0);
    assertThat(badges(run))
        .containsExactly(
            "beats base-rate", "benefit, alone it is worse than context", "negligible");
  }

  @Test
  void aFindingUnderOneHeadNamesIt() {
    Fixture run =
        new Fixture(StudyKind.CLASSIFICATION, List.of("raw"), List.of("a", "b"), List.of("X"));
    run.verdict("raw", "", NO_SKILL, Finding.HARM)
        .verdict("raw", "", NO_SKILL, Finding.INCONCLUSIVE);
    run.verdicts.removeIf(v -> v.head().equals("a") == (v.finding() == Finding.HARM));
    assertThat(badges(run)).containsExactly("worse than base-rate with b");
  }

  @Test
  void aBenefitOnOneSymbolSaysSo() {
    Fixture run =
        Fixture.of("cnn")
            .verdict("cnn", "A", NO_SKILL, Finding.BENEFIT)
            .verdict("cnn", "B", NO_SKILL, Finding.INCONCLUSIVE);
    assertThat(headlines(run)).containsExactly("The arm shows a benefit on 1 symbol");
    assertThat(badges(run)).containsExactly("beats base-rate on 1 symbol");
  }

  @Test
  void tooLittleDataAndFailureAreNotReadAsNoEvidence() {
    Fixture run =
        Fixture.of("raw", "cnn")
            .verdict("raw", "", NO_SKILL, Finding.INSUFFICIENT_DATA)
            .verdict("cnn", "", NO_SKILL, Finding.INSUFFICIENT_DATA);
    run.failures.add(new Failure("cnn", "logistic", 1, 0, "", "diverged"));
    assertThat(headlines(run)).containsExactly("Too little test data to tell");
    assertThat(badges(run)).containsExactly("too little data", "cells failed");
  }
}
