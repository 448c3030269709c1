package glad.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.result.DataQuality;
import glad.eval.result.Increment;
import glad.eval.result.Publisher;
import glad.eval.result.RunResults;
import glad.eval.result.RunResults.Failure;
import glad.eval.result.RunResults.GateResult;
import glad.eval.result.StudyKind;
import glad.eval.result.Summary;
import glad.eval.result.Verdict.Finding;
import glad.report.ci.MarkdownSummary;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportPublisherTest {
  @ParameterizedTest
  @EnumSource(StudyKind.class)
  void theServicePublishesEvenARunWithNothingInIt(StudyKind kind) {
    Publisher publisher = ServiceLoader.load(Publisher.class).findFirst().orElseThrow();
    var documents = publisher.publish(new Fixture(kind, List.of(), List.of(), List.of()).results());
    assertThat(documents).containsOnlyKeys("junit.xml", "report.html", "summary.md");
    assertThat(Jsoup.parse(documents.get("report.html")).select("table, .notice.warnings"))
        .isEmpty();
    assertThat(documents.get("summary.md")).contains("Does anything").doesNotContain("##");
  }

  @Test
  void thePageLoadsNothingAndCarriesItsChartLibraryWithTheLicence() {
    Document page = Jsoup.parse(Fixture.of("raw").scored().publish().get("report.html"));
    assertThat(page.select("[src], [href]:not([href^=#]):not([href^=data:])")).isEmpty();
    assertThat(page.select("script").get(1).data())
        .contains("Apache Software Foundation", "echarts");
    assertThat(page.selectFirst("footer").text())
        .contains("Apache License", "Mike Bostock", "ZRender", "Baidu");
  }

  @Test
  void theMatrixTellsFailedFromUndefinedAndKeepsSmallNumbers() {
    Fixture run = Fixture.of("raw", "cnn");
    var tiny = new Summary.Score("log_loss", 0.0000123456, 0);
    var auc = new Summary.Score("auc", 0.5, 0.0123);
    run.matrix.add(new Summary("base-rate", "", "", List.of(tiny), 0, 0));
    run.matrix.add(new Summary("raw", "logistic", "", List.of(auc), 2, 150));
    run.matrix.add(new Summary("cnn", "logistic", "", List.of(), 2, 1.26));
    run.failures.add(new Failure("cnn", "logistic", 1, 0, "", "diverged"));
    run.failures.add(new Failure("cnn", "logistic", 2, 0, "", "diverged"));
    assertThat(run.publish().get("summary.md"))
        .contains(
            "**This run did not pass: 2 cells failed.**",
            "| cnn / logistic | seed 1, fold 0 and 1 more | diverged |",
            "| base-rate | – | 1.235e-5 | – | 0 | 0.0 s |",
            "| raw | logistic | – | 0.5000 ± 0.012 | 2 | 2.5 min |",
            "| cnn | logistic | failed | failed | 2 | 1.3 s |");
  }

  @Test
  void thePageHasEachTableOnce() {
    Fixture run = Fixture.of("raw").scored().verdict("raw", "", Fixture.NO_SKILL, Finding.HARM);
    run.gates.add(new GateResult("auc at least 0.9", false, "0.6"));
    run.failures.add(new Failure("raw", "logistic", 1, 0, "", "diverged"));
    Document page = Jsoup.parse(run.publish().get("report.html"));
    assertThat(page.select("th:eq(1)").eachText())
        .containsExactly("Head", "Head", "Against", "Result", "Cells");
  }

  @Test
  void bothDocumentsOpenWithWhatTheArmsAdd() {
    Fixture run =
        Fixture.of("context", "cnn").verdict("cnn", "", Fixture.NO_SKILL, Finding.BENEFIT);
    run.increment("cnn", "", Increment.Finding.NEGLIGIBLE, 0.001).headline = "No.";
    SortedMap<String, String> documents = run.publish();
    assertThat(Jsoup.parse(documents.get("report.html")).select("#answer .headline").eachText())
        .containsExactly("Added to contextNo.");
    assertThat(documents.get("summary.md"))
        .startsWith("# study\n\nDoes anything in study help?\n\n**No.**")
        .contains("| cnn | context | negligible | \\+0.20% | \\-1.80% to +2.20% | 0.40% | 0.500 |");
  }

  @Test
  void rowsThatWereLeftOutAreCountedWithTheirReason() {
    Fixture run = Fixture.of("raw");
    run.quality =
        new DataQuality(
            List.of(
                new DataQuality.Count(
                    "halt",
                    "dropped",
                    12,
                    30,
                    4500,
                    new DataQuality.Example("Y", "2019-05-06", "halt", "dropped", "no trades"))),
            List.of(new DataQuality.Example("X", "2020-01-02", "unit", "cut", "rose 100 times")),
            List.of());
    assertThat(
            Jsoup.parse(run.publish().get("report.html")).select("#provenance tbody tr").eachText())
        .containsExactly(
            "halt dropped the rows 12 4,500 Y 2019-05-06: no trades",
            "X 2020-01-02 cut rose 100 times");
  }

  @Test
  void aSealedPeriodAndOutsidePredictionsAreNamedOnTheFirstScreen() {
    Fixture run = Fixture.of("mine");
    run.type = "predictions";
    run.headline = "The sealed period has been opened 2 times.";
    SortedMap<String, String> documents = run.publish();
    assertThat(Jsoup.parse(documents.get("report.html")).select("#answer").text())
        .contains(run.headline, "mine budget and past unchecked");
    assertThat(documents.get("summary.md")).contains(run.headline);
  }

  @Test
  void aMeanOverSetsSaysSo() {
    Fixture run = new Fixture(StudyKind.CASES, List.of("raw"), List.of("ridge"), List.of("A", "B"));
    run.folds.add(new RunResults.FoldDates("A", 1, "", "", "", "", "", "", 9, 3, 9));
    assertThat(Jsoup.parse(run.scored().publish().get("report.html")).select("#matrix").text())
        .contains("the mean over 2 sets");
  }

  @Test
  void hundredsOfModelsKeepTheirIncrementsAndGiveUpTheirCurves() {
    List<String> symbols = IntStream.range(0, 400).mapToObj(i -> "S" + i).toList();
    Fixture run = new Fixture(StudyKind.NUMERIC, List.of("a", "b", "c"), List.of("ridge"), symbols);
    for (String symbol : symbols) {
      run.increment("b", symbol, Increment.Finding.INCONCLUSIVE, 0)
          .increment("c", symbol, Increment.Finding.INCONCLUSIVE, 0);
    }
    String page = run.publish().get("report.html");
    assertThat(page.getBytes(UTF_8).length).isLessThan(5_000_000);
    assertThat(page).contains("c on S399");
    assertThat(Fixture.chartData(page)).contains("\"symbol\":\"S399\"");
  }

  @Test
  void theBannerNamesWhatFailed() {
    Fixture run = Fixture.of("raw", "cnn");
    run.gates.add(new GateResult("raw: auc at least 0.5", true, "0.6"));
    run.gates.add(new GateResult("raw: auc at least 0.9", false, "0.6"));
    run.failures.add(new Failure("cnn", "logistic", 1, 0, "", "diverged"));
    assertThat(Jsoup.parse(run.publish().get("report.html")).select(".trouble li").eachText())
        .containsExactly("Gate “raw: auc at least 0.9”: 0.6", "cnn: diverged");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "株", "@", "📈"})
  void theSummaryFitsACommentWhateverTheNames(String letter) {
    String name = letter.repeat(3000);
    List<String> arms = IntStream.range(0, 30).mapToObj(i -> i + name).toList();
    Fixture run = new Fixture(StudyKind.CASES, arms, List.of(name), arms.subList(0, 9)).scored();
    run.name = name;
    run.sentence = name;
    for (String arm : arms) {
      run.verdict(arm, "", arms.get(0), Finding.HARM).warnings.add(arm);
      run.gates.add(new GateResult(arm, true, name));
    }
    run.gates.add(new GateResult("the last gate", false, "0.6"));
    String summary = MarkdownSummary.of(run.results());
    assertThat(summary.getBytes(UTF_8).length).isBetween(10_000, 60_000);
    assertThat(summary).contains("| the last gate | failed |", "## Warnings", "`report.html` has");
  }

  @Test
  void theSummaryNeitherLinksNorMentions() {
    Fixture run = Fixture.of("raw");
    run.warnings.add("@team see https://a.example or www.a.example #1 :smile:");
    assertThat(run.publish().get("summary.md"))
        .contains("- @&#8288;team see https\\://a.example or www\\.a.example \\#1 \\:smile:");
  }

  @Test
  void theLocaleChangesNoByte() {
    Fixture run = Fixture.of("raw").scored().cards("", 8);
    run.verdict("raw", "", Fixture.NO_SKILL, Finding.INCONCLUSIVE);
    SortedMap<String, String> expected = run.publish();
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("ar-EG"));
      assertThat(run.publish().equals(expected)).isTrue();
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aLargeStudyStaysSmallAndSaysWhatItLeftOut() {
    List<String> arms = IntStream.range(0, 18).mapToObj(i -> "arm-" + i).toList();
    List<String> symbols = IntStream.range(0, 22).mapToObj(i -> "S" + i).toList();
    Fixture run = new Fixture(StudyKind.CLASSIFICATION, arms, List.of("a", "b"), symbols).scored();
    for (String symbol : symbols) {
      arms.forEach(arm -> run.verdict(arm, symbol, Fixture.NO_SKILL, Finding.INCONCLUSIVE));
    }
    run.verdict("arm-17", "S21", "arm-0", Finding.BENEFIT);
    symbols.subList(0, 8).forEach(symbol -> run.cards(symbol, 64).forecasts(symbol, 250));
    SortedMap<String, String> documents = run.publish();

    assertThat(documents.get("report.html").getBytes(UTF_8).length).isLessThan(5_000_000);
    assertThat(Jsoup.parse(documents.get("report.html")).select(".notes").text())
        .contains("left out", "arm-17 on S7");
    assertThat(documents.get("summary.md"))
        .hasSizeLessThan(65_536)
        .contains("| arm-17 / a | S21 | arm-0 | benefit |", "`report.html` has 714 more.");
  }
}
