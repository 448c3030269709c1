package glad.all;

import static glad.all.Studies.figures;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Works one ranking report with the keyboard and the pointer, on a laptop, a phone and paper. */
@EnabledIfEnvironmentVariable(named = "GLAD_BROWSER", matches = ".+")
class ReportControlsTest extends InBrowser {
  private static final String RANK_IC = "RankIC over time";
  private static final int ARMS = 8;

  private static Path run;
  private static List<String> dates;

  @BeforeAll
  static void runStudy(@TempDir Path shared) {
    Studies.market(shared, 30, 1500, 1, 0);
    run = shared.resolve("run");
    String more =
        IntStream.range(2, ARMS)
            .mapToObj(i -> "'har" + i + "': 'har'")
            .collect(Collectors.joining(","));
    String keys =
        """
        'target': 'rank', 'heads': {'first': 'ridge', 'second': 'ridge'}, 'window': 16,
        'arms': {'context': 'context', 'raw': 'raw', %s}, 'budget': {'trials': 1, 'rows': 3000},
        'split': {'type': 'holdout', 'train': 0.3}
        """;
    assertThat(Studies.GLAD.run(Studies.study(shared, keys.formatted(more)), run).failures())
        .isEmpty();
    dates =
        Studies.cells(run.resolve("predictions.csv"), "raw", "time").stream().distinct().toList();
  }

  @BeforeEach
  void openReport() throws IOException {
    open(Files.readString(run.resolve("report.html")));
  }

  @Test
  void typedDatesStayAndEveryChartFollows() {
    String year = dates.get(400).substring(0, 4);
    typeDates(RANK_IC, year + "-03-01", year + "-03-31");
    assertThat(texts("datesInView()")).hasSize(3).containsOnly(year + "-03-01 " + year + "-03-31");
    assertThat(texts("curveColours('%s')".formatted(RANK_IC))).hasSize(ARMS);

    typeDates(RANK_IC, year + "-06-01", year + "-05-01");
    assertThat(words(RANK_IC)).contains("The first date is after the second");
  }

  @Test
  void keysStepThroughTheDatesInView() {
    typeDates(RANK_IC, dates.get(300), dates.get(320));
    click("figureOf('%s').querySelector('h3')".formatted(RANK_IC));
    browser.press("Tab");
    browser.press("ArrowRight");
    browser.press("ArrowRight");
    Map<String, String> second = tooltip(RANK_IC);
    assertThat(second).containsEntry("title", dates.get(301));
    assertThat(browser.evaluate("document.querySelector('.spoken').textContent").asString())
        .contains(dates.get(301), "raw " + second.get("raw"));
    browser.press("End");
    assertThat(tooltip(RANK_IC)).containsEntry("title", dates.get(320));
    assertThat(hover(RANK_IC, dates.get(301))).isEqualTo(second);
  }

  @Test
  void everyChartAnswersToKeys() {
    int charts = browser.evaluate("every('.chart').length").asInt();
    assertThat(charts).isGreaterThan(10);
    for (int index = 0; index < charts; index++) {
      String chart = "every('.chart')[" + index + "]";
      browser.evaluate("document.querySelector('.spoken').textContent = ''; " + chart + ".focus()");
      browser.press("End");
      assertThat(browser.evaluate("document.querySelector('.spoken').textContent").asString())
          .as(browser.evaluate("titleOf(" + chart + ")").asString())
          .containsPattern("\\d");
    }
    assertThat(browser.console()).isEmpty();
  }

  @Test
  void anotherHeadKeepsTheArm() {
    pickLast("rankings", "Arm");
    pickLast("rankings", "Head");
    assertThat(texts("['Head', 'Arm'].map((label) => selectorOf('rankings', label).value)"))
        .containsExactly("second", "har" + (ARMS - 1));
  }

  @Test
  void decilesHaveTheirNumbersOnPaper() {
    browser.evaluate(
        "addEventListener('beforeprint', () => window.onPaper = every('text[fill=\"var(--ink)\"]', chartOf('Return by decile')).map((text) => text.textContent))");
    browser.print();
    Map<String, Double> written =
        figures(run.resolve("portfolio.csv"), "arm", "context", "head", "first");
    List<String> labels = texts("onPaper");
    assertThat(labels).hasSize(10);
    for (int decile = 1; decile <= labels.size(); decile++) {
      assertThat(printed(labels.get(decile - 1)))
          .isCloseTo(written.get("decile_" + decile), withinPercentage(0.5));
    }
  }

  @Test
  void armsHaveDistinctColoursInBothSchemes() {
    for (String scheme : List.of("dark", "light")) {
      browser.prefer(scheme);
      List<String> colours = texts("curveColours('%s')".formatted(RANK_IC));
      assertThat(colours).hasSize(ARMS);
      for (int arm = 0; arm < ARMS; arm++) {
        for (String other : colours.subList(0, arm)) {
          assertThat(distance(colours.get(arm), other))
              .as("%s and %s, %s", colours.get(arm), other, scheme)
              .isGreaterThan(80);
        }
      }
    }
  }

  /** Between two colours such as {@code rgb(0, 114, 178)}. */
  private static double distance(String one, String other) {
    List<int[]> both =
        List.of(one, other).stream()
            .map(
                rgb ->
                    Arrays.stream(rgb.split("\\D+", 0))
                        .skip(1)
                        .mapToInt(Integer::parseInt)
                        .toArray())
            .toList();
    return Math.sqrt(
        IntStream.range(0, 3).mapToDouble(i -> Math.pow(both.get(0)[i] - both.get(1)[i], 2)).sum());
  }

  @Test
  void onAPhoneTheMenuShowsWhereItGoesOn() {
    String arrows =
        "settled().then(() => every('.bar button').filter((one) => one.checkVisibility()).map((one) => one.textContent))";
    assertThat(texts(arrows)).isEmpty();
    browser.resize(360, 780);
    assertThat(texts(arrows)).containsExactly("›");
    for (int tap = 0; tap < 5 && texts(arrows).contains("›"); tap++) {
      click("document.querySelector('.bar .forth')");
    }
    assertThat(texts(arrows)).containsExactly("‹");
  }
}
