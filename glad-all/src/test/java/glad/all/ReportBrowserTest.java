package glad.all;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.series.Bars;
import glad.data.synth.SyntheticMarket;
import glad.eval.Glad;
import glad.eval.Study;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Opens the reports of real, small studies in the Chromium that {@code GLAD_BROWSER} names. */
@Tag("browser")
@EnabledIfEnvironmentVariable(named = "GLAD_BROWSER", matches = ".+")
class ReportBrowserTest {
  private static final String TAG = "</script><b>x";
  private static final List<String> NAMES = List.of(TAG, "a|b", "=1+1");
  private static final int LAPTOP = 1366;
  private static final int NARROW = 500; // The least width that a Chromium window takes.

  @TempDir Path folder;

  /** What the walk saw, as {@code place: text}, and all that reached the console. */
  private record Visit(List<String> seen, List<String> console) {}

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
    for (int width : List.of(LAPTOP, NARROW)) {
      Visit visit = visit(page, width);
      assertThat(visit.console()).isEmpty();
      assertThat(visit.seen())
          .contains(
              "chart: Held-out gain of each arm",
              "chart: Ablation, from simple to complex",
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
  }

  @Test
  void aForecastStudyDrawsEveryChart() throws Exception {
    String page =
        report(
            """
            {"data": {"path": "prices.csv"}, "window": 16, "target": "close",
             "split": {"type": "holdout", "train": 0.6}, "seeds": [1], "budget": {"trials": 1},
             "arms": {"a|b": {"type": "glad", "epochs": 1}, "</script><b>x": "ridge"}}
            """);
    Visit visit = visit(page, LAPTOP);
    assertThat(visit.console()).isEmpty();
    assertThat(visit.seen())
        .contains(
            "chart: Held-out gain of each arm",
            "chart: The arms side by side",
            "chart: Levels, test period",
            "chart: Changes, test period",
            "chart: Levels, training period",
            "chart: Changes, training period",
            "chart: Global and local contributions",
            "chart: Net value, test period",
            "chart: Drawdown, test period",
            "chart: Folds",
            "label: " + TAG,
            "tooltip: " + TAG)
        .containsAll(namesIn("option"));
  }

  @Test
  void aBenchmarkStudyDrawsEveryChart() throws Exception {
    Visit visit = visit(benchmarkReport(), LAPTOP);
    assertThat(visit.console()).isEmpty();
    assertThat(visit.seen())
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
            .replace("<main>", "<main><b>x</b><img src='absent.png'><hr width='9000'>")
            .replace("confusions: drawConfusions", "confusions: () => absent()")
            .replace("data: outcomes.map(", "data: [].map(");
    assertThat(String.join("\n", visit(broken, LAPTOP).console()))
        .contains(
            "text became markup",
            "Content Security Policy",
            "the page scrolls sideways",
            "absent is not defined",
            "The embedding in two dimensions shows no data");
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
    Path run = folder.resolve("run");
    assertThat(Glad.create().run(Study.parse(study, folder), run).failures()).isEmpty();
    return Files.readString(run.resolve("report.html"));
  }

  private Visit visit(String report, int width) throws IOException, InterruptedException {
    Path visit = Files.createTempDirectory(folder, "visit");
    Path page = visit.resolve("report.html");
    try (InputStream walk = ReportBrowserTest.class.getResourceAsStream("walk-report.js")) {
      String script = "<script>" + new String(walk.readAllBytes(), UTF_8) + "</script>";
      Files.writeString(page, report + script);
    }
    Path dom = visit.resolve("dom");
    Path log = visit.resolve("log");
    Process browser =
        new ProcessBuilder(command(page, width))
            .redirectOutput(dom.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(browser.waitFor(5, TimeUnit.MINUTES)).as("the browser finished").isTrue();
    } finally {
      browser.descendants().forEach(ProcessHandle::destroyForcibly);
      browser.destroyForcibly();
    }
    String logged = new String(Files.readAllBytes(log), UTF_8);
    Matcher walked = Pattern.compile("<body>walked=([^=]*)=").matcher(Files.readString(dom));
    assertThat(walked.find()).as("the walk finished; the browser logged:%n%s", logged).isTrue();
    return new Visit(
        URLDecoder.decode(walked.group(1), UTF_8).lines().toList(),
        logged.lines().filter(line -> line.contains(":CONSOLE")).distinct().toList());
  }

  private static List<String> command(Path page, int width) {
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getenv("GLAD_BROWSER"),
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + page.resolveSibling("profile"),
                "--window-size=" + width + ",900",
                "--enable-logging=stderr",
                "--virtual-time-budget=2000",
                "--dump-dom"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox"); // Chromium refuses to start as root with its sandbox.
    }
    command.add(page.toUri().toString());
    return command;
  }
}
