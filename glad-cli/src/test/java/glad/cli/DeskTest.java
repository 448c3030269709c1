package glad.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.cli.Distribution.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A volatility model with peers and a joined table, from its study to its nightly score. */
class DeskTest {
  private static final String START = "2002-01-01";
  private static final String STUDY =
      """
      {"data": {"path": "prices", "columns": {"close": "Open", "adjClose": "none"}, "join": [{"path": "news.csv", "lag": 2, "maxAge": 3}]},
       "target": "realised-volatility", "split": {"start": "2002-01-01", "folds": 1}, "seeds": [1], "stress": false,
       "heads": ["ridge"], "budget": {"trials": 1},
       "arms": {"context": "context", "news": {"type": "columns", "of": ["*"]},
                "both": {"type": "fused", "of": ["context", "news"]}%s}}
      """;

  @TempDir static Path folder;
  private static String printed;

  private static Outcome glad(String line) {
    return Outcome.of(line, folder);
  }

  private static List<Map<String, String>> table(String text, String... pairs) {
    List<String> header = List.of(text.lines().findFirst().orElseThrow().split(",", -1));
    return text.lines()
        .skip(1)
        .map(line -> line.split(",", -1))
        .map(
            cells ->
                IntStream.range(0, cells.length)
                    .boxed()
                    .collect(Collectors.toMap(header::get, i -> cells[i])))
        .filter(
            row ->
                IntStream.range(0, pairs.length / 2)
                    .allMatch(i -> row.get(pairs[2 * i]).equals(pairs[2 * i + 1])))
        .toList();
  }

  private static List<Map<String, String>> ofRun(String name, String... pairs) throws IOException {
    return table(Files.readString(folder.resolve("run").resolve(name)), pairs);
  }

  private static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.get(column));
  }

  /** The table, with its columns in the order of the header. */
  private static void writeNews(String name, String header, int dates) throws IOException {
    Stream<String> rows =
        Files.readAllLines(folder.resolve("prices/SYN0001.csv")).stream()
            .skip(1)
            .limit(dates)
            .map(
                line ->
                    header
                        .replace("date", line.substring(0, 10))
                        .replace("a", "" + line.hashCode() % 7)
                        .replace("b", "" + line.hashCode() % 11));
    Files.write(folder.resolve(name), Stream.concat(Stream.of(header), rows).toList());
  }

  @BeforeAll
  static void fitAndFeedBack() throws IOException {
    glad("synth --out ~/prices --symbols 12 --bars 640").succeeded();
    writeNews("news.csv", "date,a,b", 640);
    Files.writeString(
        folder.resolve("s.json"),
        STUDY.formatted(", \"back\": {\"type\": \"predictions\", \"path\": \"back.csv\"}"));
    assertThat(glad("fit ~/s.json --arm both --until " + START + " --out ~/m.glad").succeeded())
        .contains("--join news.csv", "annualised");
    printed = glad("predict ~/m.glad ~/prices --join ~/news.csv --threads 3").succeeded();
    Files.writeString(folder.resolve("back.csv"), printed);
    glad("run ~/s.json --out ~/run").succeeded();
  }

  @Test
  void itRepeatsItsFold() throws IOException {
    Map<String, String> own =
        table(printed).stream()
            .collect(
                Collectors.toMap(
                    row -> row.get("symbol") + row.get("time"), row -> row.get("log_ratio")));
    assertThat(ofRun("predictions.csv", "arm", "both"))
        .hasSizeGreaterThan(1000)
        .allMatch(row -> row.get("predicted").equals(own.get(row.get("symbol") + row.get("time"))));
    assertThat(table(printed)).allMatch(row -> row.get("outside").isEmpty());
  }

  @Test
  void whatItPrintsGetsItsTrueScore() throws IOException {
    for (String metric : List.of("mse", "qlike")) {
      assertThat(number(ofRun("scores.csv", "arm", "back", "metric", metric).get(0), "value"))
          .isEqualTo(number(ofRun("scores.csv", "arm", "both", "metric", metric).get(0), "value"));
    }
  }

  @Test
  void threadsAndTheTablesLayoutChangeNothing() throws IOException {
    writeNews("today.csv", "date,b,9,a", 640);
    assertThat(glad("predict ~/m.glad ~/prices --join ~/today.csv --threads 1").succeeded())
        .isEqualTo(printed);
    assertThat(printed.lines())
        .containsAll(
            glad("predict ~/m.glad ~/prices --join ~/news.csv --latest")
                .succeeded()
                .lines()
                .toList());
  }

  @Test
  void aMissingTableIsRefusedAndAStaleOneFlagged() throws IOException {
    Outcome none = glad("predict ~/m.glad ~/prices");
    assertThat(none.code()).isEqualTo(2);
    assertThat(none.out()).isEmpty();
    assertThat(none.err()).contains("news.csv (a, b)", "--join");
    writeNews("half.csv", "date,a", 640);
    assertThat(glad("predict ~/m.glad ~/prices --join ~/half.csv").err()).contains("column \"b\"");
    writeNews("stale.csv", "date,a,b", 630);
    assertThat(
            table(
                glad("predict ~/m.glad ~/prices --join ~/stale.csv --latest").succeeded(),
                "outside",
                "no-a"))
        .hasSize(12);
  }

  @Test
  void aFlagOverridesTheStudysColumns() {
    String latest = "predict ~/m.glad ~/prices --join ~/news.csv --latest";
    assertThat(glad(latest + " --column close=Open").succeeded())
        .isEqualTo(glad(latest).succeeded())
        .isNotEqualTo(glad(latest + " --column close=Close").succeeded());
  }

  @Test
  void otherPeersAndOldDatesAreFlagged() throws IOException {
    Path other = Files.createDirectory(folder.resolve("other"));
    for (int symbol = 1; symbol <= 12; symbol++) {
      String name = "SYN%04d.csv".formatted(symbol);
      Files.write(
          other.resolve(name),
          Files.readAllLines(folder.resolve("prices").resolve(name))
              .subList(0, symbol == 1 ? 300 : 641));
    }
    String latest = "predict ~/m.glad ~/other --join ~/news.csv --latest";
    assertThat(table(glad(latest).succeeded()))
        .extracting(row -> row.get("outside"))
        .startsWith("old-date")
        .containsOnly("old-date", "")
        .containsOnlyOnce("old-date");
    Files.move(other.resolve("SYN0002.csv"), other.resolve("NEW.csv"));
    assertThat(table(glad(latest).succeeded(), "outside", "other-peers")).hasSize(11);
  }

  @Test
  void theBacktestCountsTheBreachesOfWhatIsPrinted() throws IOException {
    Map<String, Double> falls = new HashMap<>();
    for (int symbol = 1; symbol <= 12; symbol++) {
      String name = "SYN%04d".formatted(symbol);
      List<Map<String, String>> bars =
          table(Files.readString(folder.resolve("prices/" + name + ".csv")));
      for (int bar = 0; bar + 5 < bars.size(); bar++) {
        falls.put(
            name + bars.get(bar).get("Date"),
            1 - number(bars.get(bar + 1), "Open") / number(bars.get(bar), "Open"));
      }
    }
    List<Map<String, String>> rows = table(printed, "in_training", "false");
    double[] excess =
        rows.stream()
            .filter(row -> falls.containsKey(row.get("symbol") + row.get("time")))
            .mapToDouble(
                row -> falls.get(row.get("symbol") + row.get("time")) - number(row, "var_5"))
            .toArray();
    Map<String, String> tested =
        ofRun("value_at_risk.csv", "arm", "both", "figure", "var_5").get(0);
    assertThat(number(tested, "breaches"))
        .isEqualTo((double) Arrays.stream(excess).filter(each -> each > 0).count());
    assertThat(number(tested, "breach_rate")).isBetween(0.02, 0.1);
    assertThat(number(tested, "quantile_loss"))
        .isCloseTo(
            Arrays.stream(excess)
                .map(each -> Math.max(0.95 * each, -0.05 * each))
                .average()
                .orElseThrow(),
            within(1e-12));
    assertThat(rows)
        .allMatch(
            row ->
                number(row, "var_5") > 0
                    && number(row, "var_5") < number(row, "var_1")
                    && number(row, "var_5") < number(row, "shortfall_2_5")
                    && number(row, "expected_volatility") > number(row, "predicted"));
    assertThat(Files.readString(folder.resolve("run/report.html"))).contains("var_1 breached");
  }

  @Test
  void scoreAgreesWithTheStudy() throws IOException {
    String card = glad("score ~/m.glad ~/prices --join ~/news.csv --out ~/score.html").succeeded();
    assertThat(table(card))
        .extracting(row -> row.get("month"))
        .startsWith("2002-01")
        .endsWith("2002-06", "all");
    Map<String, String> all = table(card, "month", "all").get(0);
    for (Map.Entry<String, String> arm :
        Map.of("both", "loss", "context", "baseline_loss", "mean", "no_skill_loss").entrySet()) {
      assertThat(number(all, arm.getValue()))
          .isCloseTo(
              number(ofRun("scores.csv", "arm", arm.getKey(), "metric", "mse").get(0), "value"),
              within(1e-12));
    }
    assertThat(all.get("var_1_breaches"))
        .isEqualTo(
            ofRun("value_at_risk.csv", "arm", "both", "figure", "var_1").get(0).get("breach_rate"));
    assertThat(number(all, "coverage")).isBetween(0.8, 0.97);
    assertThat(Files.readString(folder.resolve("score.html")))
        .contains("No alarm", "Gain over its baseline", "should be 90%");
    assertThat(glad("score ~/m.glad ~/prices --join ~/news.csv --to " + START).err())
        .contains("Nothing to score yet");
    assertThat(glad("score ~/m.glad ~/prices --join ~/news.csv --out ~/news.csv").err())
        .contains("must end in .html");
  }

  @Test
  void similarByEmbeddingAgreesWithNeighbors() {
    String asked = " ~/prices --join ~/news.csv --symbol SYN0003 --date 2002-03-01 --count 4";
    assertThat(
            table(glad("similar --model ~/m.glad" + asked).succeeded()).stream()
                .map(
                    row ->
                        List.of(
                            row.get("symbol"),
                            row.get("time"),
                            row.get("distance"),
                            row.get("forward_return"))))
        .hasSize(4)
        .isEqualTo(
            table(glad("neighbors ~/m.glad" + asked).succeeded()).stream()
                .map(
                    row ->
                        List.of(
                            row.get("neighbor_symbol"),
                            row.get("neighbor_time"),
                            row.get("distance"),
                            row.get("forward_return")))
                .toList());
  }
}
