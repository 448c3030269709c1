package glad.all;

import static glad.all.Studies.figures;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import glad.api.series.Ranks;
import glad.eval.Glad;
import glad.eval.result.Increment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** What a reader takes from a page is what the prices and the run's tables hold. */
@EnabledIfEnvironmentVariable(named = "GLAD_BROWSER", matches = ".+")
class ReportReadingsTest extends InBrowser {
  private static final String VOLATILITY = "'target': 'realised-volatility', 'heads': ['ridge'], ";

  @Test
  void thePartsOfAForecastReadAsInTheirTable() throws IOException {
    Studies.market(folder, 10, 600, 1, 0);
    show(VOLATILITY + "'arms': ['ewma', 'har'], 'split': {'folds': 1}, 'budget': {'trials': 1}");
    Map<String, String> row = rows(file("parts"), "symbol", "SYN0001").get(50);
    Map<String, String> read = hover("A forecast as market plus stock", row.get("time"));
    for (String part : List.of("market", "stock")) {
      assertThat(read.get(part)).endsWith("%");
      assertThat(printed(read.get(part)))
          .isCloseTo(Double.parseDouble(row.get(part)), within(6e-4));
    }
  }

  @Test
  void everyDateOfTheRankIcReadsTrue() throws IOException {
    Studies.market(folder, 30, 1500, 1, 0);
    show(
        """
        'target': 'rank', 'heads': ['ridge'], 'arms': ['context', 'har'], 'window': 16, 'costs': 0.0025,
        'split': {'type': 'holdout', 'train': 0.3}, 'budget': {'trials': 1, 'rows': 3000}
        """);
    Map<String, List<Map<String, String>>> byDate =
        rows(file("predictions"), "arm", "har").stream()
            .collect(
                Collectors.groupingBy(row -> row.get("time"), TreeMap::new, Collectors.toList()));
    List<String> dates = List.copyOf(byDate.keySet());
    String title = "RankIC over time";
    typeDates(title, dates.get(500), dates.get(510));
    double sum = 0;
    for (int date = 0; date < 510; date++) {
      sum += rankIc(byDate.get(dates.get(date)));
      if (date > 500) {
        Map<String, String> read = hover(title, dates.get(date));
        assertThat(read).containsEntry("title", dates.get(date)).containsKey("context");
        assertThat(printed(read.get("har"))).isCloseTo(sum, withinPercentage(0.1));
      }
    }
    assertThat(drawnDates("Gain accumulated over time")).isEqualTo(dates.size());
    assertThat(words(title)).doesNotContain("Drawn from", "no line");
    assertThat(List.of(words("The spread after costs"), words("Top decile against bottom decile")))
        .allMatch(text -> text.contains("Costs are 0.25%"));
  }

  private static double rankIc(List<Map<String, String>> date) {
    double[] predicted =
        Ranks.centred(date.stream().mapToDouble(row -> number(row, "predicted")).toArray());
    double[] actual =
        Ranks.centred(date.stream().mapToDouble(row -> number(row, "actual")).toArray());
    return dot(predicted, actual) / Math.sqrt(dot(predicted, predicted) * dot(actual, actual));
  }

  private static double dot(double[] a, double[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }

  private static int drawnDates(String title) {
    return browser.evaluate("drawnValues('%s', 0).length".formatted(title)).asInt();
  }

  @Test
  void aCrashShowsOnItsOwnDayAndDrawdownsSayWhetherCostsCount() throws IOException {
    List<Path> files = Studies.market(folder, 5, 900, 1, 0);
    Path last = files.get(4);
    List<String> dates = Studies.table(last).stream().map(bar -> bar.get("Date")).toList();
    String crash = dates.get(800);
    Studies.edit(
        last,
        cells -> {
          for (int price = 1; price <= 5 && cells[0].compareTo(crash) >= 0; price++) {
            cells[price] = Double.toString(0.88 * Double.parseDouble(cells[price]));
          }
          return cells;
        });
    show(
        "'target': {'type': 'close', 'horizon': 1}, 'heads': null, 'arms': ['ridge'], 'costs': 0.01");
    assertThat(browser.evaluate("selectorOf('forecasts', 'Symbol').length").asInt()).isEqualTo(5);
    pickLast("forecasts", "Symbol");
    typeDates("Levels, test period", dates.get(790), dates.get(810));

    Map<String, String> change = hover("Changes, test period", crash);
    assertThat(change).containsEntry("title", crash).containsEntry("signal of", dates.get(799));
    List<Map<String, String>> bars = Studies.table(last);
    assertThat(printed(change.get("actual")))
        .isCloseTo(
            number(bars.get(800), "Close") - number(bars.get(799), "Close"),
            withinPercentage(0.01));
    double before = printed(hover("Net value, test period", dates.get(799)).get("buy and hold"));
    assertThat(printed(hover("Net value, test period", crash).get("buy and hold")) / before)
        .isCloseTo(number(bars.get(800), "Open") / number(bars.get(799), "Open"), within(0.002));

    String symbol = browser.evaluate("selectorOf('forecasts', 'Symbol').value").asString();
    Map<String, String> shown = row("Return and risk of the sign rule", "Rule", "ridge");
    Map.of("before costs", "0.0", "after costs", "0.01")
        .forEach(
            (label, cost) ->
                assertThat(printed(shown.get("Largest drawdown, " + label)))
                    .isCloseTo(
                        number(
                            rows(
                                    file("risk"),
                                    "arm",
                                    "ridge",
                                    "symbol",
                                    symbol,
                                    "metric",
                                    "max_drawdown")
                                .stream()
                                .filter(row -> number(row, "cost") == Double.parseDouble(cost))
                                .findFirst()
                                .orElseThrow(),
                            "value"),
                        withinPercentage(0.5)));
  }

  @Test
  void anySymbolOfAWidePanelCanBeLookedUp() throws IOException {
    List<Path> files = Studies.market(folder, 64, 520, 1, 0);
    List<String> lines = new ArrayList<>(Files.readAllLines(files.get(63)));
    String close = lines.get(400).split(",", -1)[4];
    for (int line = 401; line <= 412; line++) {
      lines.set(
          line,
          String.join(",", lines.get(line).split(",", -1)[0], close, close, close, close, "0"));
    }
    Files.write(files.get(63).resolveSibling("ZHALT.csv"), lines);
    Files.writeString(files.get(0).resolveSibling("ZBAD.csv"), "Date,Close\n2020-01-02,many\n");
    show(VOLATILITY + "'arms': ['ewma'], 'split': {'folds': 1}, 'budget': {'trials': 1}");
    assertThat(words("Volatility forecasts against what happened"))
        .contains("10 of the 65 symbols", "ZHALT");

    String title = "Look up a symbol";
    lookUp("zhalt");
    var findings = rows(file("data_quality"), "symbol", "ZHALT");
    assertThat(words(title)).contains(findings.stream().map(row -> row.get("detail")).toList());
    assertThat(row(title, "Finding", "halt")).containsEntry("Rows", "12");
    assertThat(printed(row(title, "Arm", "ewma / ridge").get("MSE, ZHALT")))
        .isCloseTo(
            figures(file("scores"), "arm", "ewma", "symbol", "ZHALT").get("mse"),
            withinPercentage(0.1));
    lookUp("zbad");
    assertThat(words(title)).contains("took no part", "unreadable");
    lookUp("absent");
    assertThat(words(title)).contains("read no symbol");
  }

  private static void lookUp(String symbol) {
    click("figureOf('Look up a symbol').querySelector('h3')");
    browser.press("Tab");
    browser.type(symbol);
  }

  @Test
  void aSuspectArmIsNeverDrawnAsABenefit() throws IOException {
    List<String> lines = new ArrayList<>(List.of("symbol,date,tomorrow"));
    for (Path file : Studies.market(folder, 2, 1500, 1, 0)) {
      List<Map<String, String>> bars = Studies.table(file);
      for (int bar = 0; bar + 1 < bars.size(); bar++) {
        lines.add(
            String.join(
                ",",
                file.getFileName().toString().replace(".csv", ""),
                bars.get(bar).get("Date"),
                ""
                    + Math.log(
                        number(bars.get(bar + 1), "Close") / number(bars.get(bar), "Close"))));
      }
    }
    Files.write(folder.resolve("joined.csv"), lines);
    show(
        """
        'data': {'path': 'prices', 'join': [{'path': 'joined.csv'}]},
        'arms': {'context': 'context', 'leak': {'type': 'columns', 'of': ['tomorrow']}}
        """);
    assertThat(Studies.cells(file("increments"), "leak", "verdict")).containsExactly("suspect");
    assertThat(texts("every('#answer .headline').map((each) => each.textContent)"))
        .singleElement()
        .asString()
        .contains("Suspect");
    assertThat(words("What each arm adds")).contains("suspect");
    assertThat(texts("every('.badge').map((each) => each.className + ': ' + each.textContent)"))
        .anyMatch(badge -> badge.endsWith("suspect: suspect"))
        .noneMatch(badge -> badge.contains("benefit: benefit"));
  }

  @Test
  void stabilityOpensOnTheGainOverTheBaseline() throws IOException {
    Studies.market(folder, 4, 2000, 1, 0.6);
    show(
        """
        'arms': {'context': 'context', 'raw': 'raw', 'shapelets': {'type': 'shapelets', 'count': 16, 'candidates': 150}},
        'baseline': 'shapelets', 'window': 16, 'seeds': [1, 2], 'budget': {'trials': 1}
        """);
    for (String by : List.of("year", "seed", "trend")) {
      Map<String, String> shown = row("By " + by, "", "raw");
      var gains = rows(file("stability"), "arm", "raw", "by", by, "metric", "gain");
      assertThat(shown).containsEntry("better in", "0\u00a0of\u00a0" + gains.size());
      for (Map<String, String> gain : gains) {
        assertThat(number(gain, "value")).as("over no skill").isPositive();
        Map<String, Double> baseline =
            figures(file("stability"), "arm", "shapelets", "by", by, "slice", gain.get("slice"));
        assertThat(printed(shown.get(gain.get("slice"))))
            .isCloseTo(
                100 * (number(gain, "value") - baseline.get("gain")) / baseline.get("log_loss"),
                within(0.06));
      }
    }
    assertThat(words("By year")).contains("Gain over shapelets");
    pickLast("stability", "Against");
    assertThat(words("By year")).contains("Gain over no skill");
    assertThat(printed(row("By seed", "", "raw").get("1"))).isPositive();
  }

  @Test
  void aBenefitStandsOutBesideAFailedCell() throws IOException {
    Studies.market(folder, 4, 2000, 1, 0.6);
    String keys =
        "'arms': {'context': 'context', 'raw': 'raw', 'broken': {'type': 'faulty', 'fault': 'throw'}}, 'window': 16";
    Path run = folder.resolve("run");
    assertThat(Faulty.GLAD.run(Studies.study(folder, keys), run).increments())
        .anyMatch(each -> each.arm().equals("raw") && each.finding() == Increment.Finding.BENEFIT);
    open(Files.readString(run.resolve("report.html")));
    String title = "What each arm adds";
    assertThat(words(title)).contains("a cell failed");
    browser.evaluate("chartOf('%s').focus()".formatted(title));
    browser.press("Home");
    assertThat(tooltip(title)).containsEntry("title", "raw").containsEntry("Verdict", "benefit");
    assertThat(texts("every('.badge.benefit, .badge.failed').map((one) => one.className)"))
        .contains("badge benefit", "badge failed");
    assertThat(browser.console()).isEmpty();
  }

  @Test
  void volatilityIsStressedAndToldInItsOwnUnitsAtALongWindow() throws IOException {
    var bars = Studies.table(Studies.market(folder, 1, 2400, 1, 0).get(0));
    show(
        VOLATILITY
            + """
        'window': 256, 'stress': true, 'split': {'folds': 1}, 'budget': {'trials': 1},
        'arms': {'ewma': 'ewma', 'garch': 'garch', 's': {'type': 'shapelets', 'count': 3, 'candidates': 10}}
        """);
    for (String arm : List.of("ewma", "garch")) {
      assertThat(printed(row("Under stress", "", arm).get("scaled volatility")))
          .as(arm)
          .isPositive();
      assertThat(printed(row("Under stress", "", arm).get("price scale"))).isZero();
    }

    List<String> dates = bars.stream().map(bar -> bar.get("Date")).toList();
    List<String> captions = texts("every('.sketch p:first-child').map((line) => line.textContent)");
    assertThat(texts("every('#shapelets .sketch').map((one) => one.textContent)"))
        .isNotEmpty()
        .allMatch(text -> text.contains("shaded: "));
    assertThat(captions).hasSizeGreaterThan(12);
    for (String caption : captions) {
      int decision = dates.indexOf(caption.substring(0, 10));
      double variance =
          IntStream.rangeClosed(decision + 1, decision + 5)
              .mapToDouble(
                  bar ->
                      Math.pow(
                          Math.log(
                              number(bars.get(bar), "Close") / number(bars.get(bar - 1), "Close")),
                          2))
              .average()
              .orElseThrow();
      assertThat(printed(caption.replaceAll(".*outcome (.*%) a year", "$1")))
          .isCloseTo(Math.sqrt(variance * 365.25 * 5 / 7), within(0.001));
    }
    var fold = Glad.results(folder.resolve("run")).folds().get(0);
    assertThat(words("s"))
        .contains("window256 bars", "of the training and validation periods together");
    assertThat(words("Origin and closest matches"))
        .contains(
            String.format(Locale.ROOT, "sample of 300 of the %,d test windows", fold.testRows()));
  }

  /** The first row of a figure's tables that has this text under this heading. */
  private static Map<String, String> row(String title, String heading, String text) {
    return fields("rowsOf('%s').find((row) => row['%s'] === '%s')".formatted(title, heading, text));
  }
}
