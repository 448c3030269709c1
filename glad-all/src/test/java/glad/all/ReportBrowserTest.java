package glad.all;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.data.synth.SyntheticMarket;
import glad.eval.Study;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import tools.jackson.databind.JsonNode;

/** Uses a report of each kind of study as a reader would. */
@EnabledIfEnvironmentVariable(named = "GLAD_BROWSER", matches = ".+")
class ReportBrowserTest extends InBrowser {
  private static final String TAG = "</script><b>x";
  private static final List<String> NAMES = List.of(TAG, "a|b", "=1+1");
  private static final String LONG = "a_name_that_a_script_made_from_its_settings_".repeat(4);

  /** A phone on its side and upright, then a laptop. */
  private static final int[][] SCREENS = {{844, 390}, {360, 780}, {1280, 800}};

  @BeforeEach
  void writeData() throws IOException {
    List<Bars> market = new SyntheticMarket(NAMES.size(), 900, 1, 0.3, 0.6).generate();
    List<String> prices = new ArrayList<>(List.of("Symbol,Date,Open,High,Low,Close"));
    for (int symbol = 0; symbol < NAMES.size(); symbol++) {
      Bars bars = market.get(symbol);
      for (int bar = 0; bar < bars.size(); bar++) {
        prices.add(
            "%s,%s,%s,%s,%s,%s"
                .formatted(
                    NAMES.get(symbol),
                    bars.scale().format(bars.time()[bar]),
                    bars.open()[bar],
                    bars.high()[bar],
                    bars.low()[bar],
                    bars.close()[bar]));
      }
    }
    Files.write(folder.resolve("prices.csv"), prices);
    writeCases("Waves_TRAIN.ts", market.get(0).close());
    writeCases("Waves_TEST.ts", market.get(1).close());
  }

  /** Thirty cases, each a wave of its class's frequency on a stretch of prices. */
  private void writeCases(String file, double[] noise) throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add("@problemName Waves");
    lines.add("@classLabel true " + String.join(" ", NAMES));
    lines.add("@data");
    for (int row = 0; row < 30; row++) {
      int start = 24 * row;
      int label = row % NAMES.size();
      lines.add(
          IntStream.range(0, 24)
              .mapToDouble(
                  t -> Math.sin(0.3 * (1 + label) * t) + 9 * noise[start + t] / noise[start])
              .mapToObj(Double::toString)
              .collect(joining(",", "", ":" + NAMES.get(label))));
    }
    Files.write(folder.resolve(file), lines);
  }

  @Test
  void aClassificationStudyDrawsEveryChart() throws Exception {
    String page =
        report(
            """
            {"name": "=1+1", "data": {"path": "prices.csv"}, "window": 16,
             "target": {"type": "direction", "horizon": 1},
             "split": {"type": "walk-forward", "folds": 2},
             "seeds": [1, 2], "budget": {"trials": 1}, "chance": 2,
             "arms": {"</script><b>x": "raw",
                      "a|b": {"type": "shapelets", "count": 4},
                      "{a|b}{c}": {"type": "contrastive", "steps": 5},
                      "=1+1": {"type": "fused", "of": ["</script><b>x", "a|b"]}},
             "heads": {"<b>y": "logistic", "svm": "linear-svm"}, "baseline": "</script><b>x"}
            """);
    assertThat(visit(page))
        .contains(
            "chart: What each arm adds",
            "chart: Gain accumulated over time",
            "chart: What it looks at",
            "chart: Held-out gain of each arm",
            "chart: Ablation, from cheap to costly",
            "chart: Calibration",
            "chart: Training curve",
            "chart: Folds",
            "chart: The embedding in two dimensions",
            "chart: Nearest neighbours",
            "chart: False neighbours",
            "chart: Origin and closest matches",
            "table: By year",
            "table: By trend",
            "table: By volatility",
            "table: By symbol",
            "table: By seed",
            "table: Under stress",
            "label: {a|b}{c}",
            "label: Against " + TAG)
        .containsAll(namesIn("label"))
        .containsAll(namesIn("heading"))
        .containsAll(namesIn("option"))
        .anyMatch(seen -> seen.startsWith("tooltip: =1+1 / "));
  }

  @Test
  void aForecastStudyDrawsEveryChart() throws Exception {
    String page =
        report(
            """
            {"data": {"path": "prices.csv"}, "window": 16, "target": "close",
             "split": {"type": "holdout", "train": 0.6}, "seeds": [1, 2], "budget": {"trials": 1},
             "arms": {"a|b": {"type": "glad", "epochs": 0}, "</script><b>x": "ridge"}}
            """);
    assertThat(visit(page))
        .contains(
            "chart: Held-out gain of each arm",
            "chart: Ablation, from cheap to costly",
            "chart: Levels, test period",
            "chart: Changes, test period",
            "chart: Levels, training period",
            "chart: Changes, training period",
            "chart: Net value, test period",
            "chart: Drawdown, test period",
            "chart: Folds",
            "label: " + TAG,
            "tooltip: " + TAG)
        .containsAll(namesIn("option"))
        .anyMatch(seen -> seen.startsWith("note: a|b stayed untrained"));

    open(page);
    assertThat(browser.evaluate("cutTables()")).as("tables cut off on a laptop").isEmpty();
    String whole = texts("datesInView()").get(0);
    browser.evaluate("document.querySelector('.dates input').focus()");
    browser.press("ArrowUp");
    String chosen = texts("datesInView()").get(0);
    browser.evaluate("document.activeElement.blur()");
    browser.evaluate("pick('forecasts', 'Arm', 'last-value')");
    assertThat(texts("datesInView()"))
        .as("dates chosen by keyboard, in every chart of another arm")
        .hasSizeGreaterThan(3)
        .allMatch(dates -> dates.compareTo(chosen) >= 0 && dates.compareTo(whole) > 0);
  }

  @Test
  void aTrainedForecasterShowsItsPartsAndPaths() throws Exception {
    List<String> lines = new ArrayList<>(List.of("Date,Close"));
    for (int t = 0; t < 300; t++) {
      lines.add(LocalDate.of(2020, 1, 1).plusDays(t) + "," + (100 + 0.02 * t + Math.sin(t)));
    }
    Files.write(folder.resolve("cycle.csv"), lines);
    open(
        report(
            """
              {"data": {"path": "cycle.csv"}, "window": 16, "target": {"type": "close", "horizon": 3},
               "split": {"folds": 1}, "seeds": [1], "budget": {"trials": 1},
               "arms": [{"type": "glad", "epochs": 2, "backbone": {"width": 8, "layers": 1}}]}
              """));
    browser.evaluate("inspectLayout()");
    assertThat(browser.console()).isEmpty();
    assertThat(words("Global and local contributions"))
        .contains("date of its outcome", "global branch", "local branch");
    assertThat(words("A path and its interval")).contains("predicted", "90% interval");
  }

  @Test
  void aStudyOfSeriesDrawsEveryChart() throws Exception {
    List<String> lines = new ArrayList<>(List.of("date,a|b," + TAG));
    for (int t = 0; t < 300; t++) {
      lines.add(
          LocalDate.of(2020, 1, 1).plusDays(t)
              + ","
              + Math.sin(t)
              + ","
              + (t == 295 ? "" : -(t % 7)));
    }
    Files.write(folder.resolve("table.csv"), lines);
    String page =
        report(
            """
              {"data": {"path": "table.csv"}, "window": 16, "target": {"type": "series", "horizon": 3},
               "split": {"folds": 1}, "seeds": [1], "budget": {"trials": 1},
               "arms": {"=1+1": {"type": "glad", "epochs": 2, "backbone": {"width": 8, "layers": 1}}}}
              """);
    assertThat(visit(page))
        .contains(
            "chart: A path and its interval", "chart: Error by step", "chart: Coverage by step")
        .containsAll(namesIn("option"));
  }

  @Test
  void aVolatilityStudyOfDirtyPricesDrawsEveryChart() throws Exception {
    Path dirty = Studies.market(folder, 3, 700, 1, 0).get(0);
    Files.writeString(dirty.resolveSibling("broken.csv"), "Date,Close\n2020-01-02,many\n");
    String keys =
        "'target': 'realised-volatility', 'heads': ['ridge'], 'arms': ['context', 'ewma']";
    assertThat(visit(report(Studies.study(folder, keys))))
        .contains(
            "chart: What each arm adds",
            "chart: Gain accumulated over time",
            "chart: Volatility forecasts against what happened",
            "option: Mean of all",
            "table: Data quality");
  }

  @Test
  void aRankingStudyDrawsEveryChart() throws Exception {
    Studies.market(folder, 30, 600, 1, 0);
    String keys = "'target': 'rank', 'heads': ['ridge'], 'arms': ['context', 'raw'], 'window': 16";
    assertThat(visit(report(Studies.study(folder, keys))))
        .contains(
            "chart: RankIC over time",
            "chart: Return by decile",
            "chart: RankIC by delay of entry",
            "chart: The spread after costs",
            "table: Top decile against bottom decile",
            "table: By liquidity");
  }

  @Test
  void failedCellsAndLongNamesBreakNothing() throws Exception {
    Path prices = folder.resolve("prices.csv");
    Files.writeString(prices, Files.readString(prices).replace("a|b", "S" + LONG));
    String study =
        """
        {"name": "LONG", "data": {"path": "prices.csv"}, "window": 16, "seeds": [1], "chance": 1,
         "target": {"type": "direction", "horizon": 1}, "split": {"folds": 2},
         "budget": {"trials": 1}, "heads": {"LONG": "logistic"}, "baseline": "LONG1",
         "arms": {"LONG1": "context", "LONG2": "raw", "LONG3": {"type": "faulty", "fault": "throw"}},
         "gates": [{"arm": "LONG2", "metric": "auc", "min": 0.99}]}
        """;
    Path run = folder.resolve("run");
    Faulty.GLAD.run(Study.parse(study.replace("LONG", LONG), folder), run);
    assertThat(visit(Files.readString(run.resolve("report.html"))))
        .contains("table: Failed cells", "table: Gates", "note: chance: one run on shuffled bars")
        .anyMatch(seen -> seen.contains("did not pass") && seen.contains("auc at least 0.99"))
        .anyMatch(seen -> seen.matches("label: a_name.*….*_2"));
  }

  @Test
  void aBenchmarkStudyDrawsEveryChart() throws Exception {
    assertThat(visit(benchmarkReport()))
        .contains(
            "chart: Accuracy on the test cases",
            "chart: The embedding in two dimensions",
            "chart: Nearest neighbours",
            "table: Confusion matrix",
            "label: " + TAG)
        .containsAll(namesIn("heading"))
        .doesNotContain("chart: Folds");
  }

  @Test
  void theWalkFindsEachKindOfFault() throws Exception {
    String broken =
        benchmarkReport()
            .replace("<main>", "<main><b>x</b><img src='absent.png'><hr width='9000'>");
    broken = inScripts(broken, "confusions: drawConfusions", "confusions: () => absent()");
    broken = inScripts(broken, "data: outcomes.map(", "data: [].map(");
    broken = inScripts(broken, "drawn.resize();", "");
    broken = inScripts(broken, "folded.toggleAttribute(\"open\");", "");
    use(broken);
    assertThat(String.join("\n", browser.console()))
        .contains(
            "text became markup",
            "Content Security Policy",
            "the page scrolls sideways",
            "absent is not defined",
            "does not fit its box",
            "printing leaves a part folded",
            "The embedding in two dimensions shows no data");
  }

  /** Replaces text in the modules that a page carries. */
  private static String inScripts(String page, String text, String replacement) {
    return Pattern.compile("(?<=text/javascript;base64,)[^\"]+")
        .matcher(page)
        .replaceAll(
            module -> {
              String source = new String(Base64.getDecoder().decode(module.group()), UTF_8);
              return Base64.getEncoder()
                  .encodeToString(source.replace(text, replacement).getBytes(UTF_8));
            });
  }

  private String benchmarkReport() throws IOException {
    return report(
        """
        {"data": {"train": "Waves_TRAIN.ts", "test": "Waves_TEST.ts"},
         "seeds": [1], "budget": {"trials": 1}, "arms": {"</script><b>x": "raw"}}
        """);
  }

  private static List<String> namesIn(String place) {
    return NAMES.stream().map(name -> place + ": " + name).toList();
  }

  private String report(String study) throws IOException {
    return report(Study.parse(study, folder));
  }

  /** Uses a report that must have no fault. */
  private List<String> visit(String report) throws IOException {
    List<String> seen = use(report);
    assertThat(browser.console()).isEmpty();
    return seen;
  }

  /** Does all that a reader can, and gives what was seen, as {@code place: text}. */
  private List<String> use(String report) throws IOException {
    open(report);
    dragEverySlider();
    for (int[] screen : SCREENS) {
      browser.prefer(screen[0] < screen[1] ? "dark" : "light");
      browser.resize(screen[0], screen[1]);
      browser.evaluate("settled().then(inspectLayout)");
    }
    assertThat(browser.print()).startsWith("%PDF".getBytes(UTF_8));
    List<String> seen = texts("settled().then(inspectLayout).then(walk).then(() => [...seen])");
    assertThat(seen).contains("printed: 880");
    return seen;
  }

  private static void dragEverySlider() {
    List<String> whole = texts("datesInView()");
    for (int slider = 0; slider < whole.size(); slider++) {
      JsonNode handle = browser.evaluate("sliderHandle(" + slider + ")");
      browser.drag(handle.get(0).asDouble(), handle.get(1).asDouble(), 150);
      browser.evaluate("settled().then(inspectBands)");
      assertThat(texts("datesInView()"))
          .as("every chart zoomed")
          .doesNotContainAnyElementsOf(whole);
    }
  }
}
