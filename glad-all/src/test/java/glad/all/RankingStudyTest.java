package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.figures;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.series.Bars;
import glad.data.synth.SyntheticMarket;
import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.Decision;
import glad.eval.model.FitRequest;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingStudyTest {
  private static final int SYMBOLS = 16;
  private static final int BARS = 620;
  private static final String KEYS =
      "'target': 'rank', 'heads': ['ridge'], 'arms': ['context', 'factors'], 'split': {'folds': 2, 'start': '2001-09-03'}";

  @TempDir Path folder;

  private List<Path> market(int symbols, double crossStrength) throws IOException {
    return new SyntheticMarket(symbols, BARS, 1, 0.3, 0, crossStrength)
        .write(folder.resolve("prices"));
  }

  private Study study(String keys) {
    return Studies.study(folder, KEYS + keys);
  }

  private static void keepBars(Path file, IntPredicate kept) throws IOException {
    List<String> lines = Files.readAllLines(file);
    Files.write(
        file,
        IntStream.range(0, lines.size())
            .filter(i -> i == 0 || kept.test(i - 1))
            .mapToObj(lines::get)
            .toList());
  }

  /** A listing, a delisting, a halt, and holidays that only some symbols keep. */
  private List<Path> raggedMarket() throws IOException {
    List<Path> files = market(SYMBOLS, 0);
    keepBars(files.get(0), bar -> bar >= 200);
    keepBars(files.get(1), bar -> bar < 470);
    keepBars(files.get(2), bar -> bar < 500 || bar > 503);
    for (int symbol = 3; symbol < 7; symbol++) {
      keepBars(files.get(symbol), bar -> bar % 37 != 5);
    }
    return files;
  }

  @Test
  void ranksAndScoresAreThoseOfTheReturnsFromTheNextOpen() throws IOException {
    market(SYMBOLS, 0.8);
    Path out = folder.resolve("out");
    RunResults results =
        GLAD.run(study(", 'budget': {'rows': 600, 'trials': 2}, 'chance': 2, 'stress': true"), out);

    List<Bars> bars = GLAD.prices(study("")).stretches();
    List<String> dates =
        IntStream.range(0, BARS)
            .mapToObj(bar -> bars.get(0).scale().format(bars.get(0).time()[bar]))
            .toList();
    List<Double> daily = new ArrayList<>();
    rows(out.resolve("predictions.csv"), "arm", "factors", "fold", "2").stream()
        .collect(groupingBy(row -> dates.indexOf(row.get("time"))))
        .forEach(
            (bar, date) -> {
              double[] returns =
                  bars.stream().mapToDouble(b -> b.open()[bar + 6] / b.open()[bar + 1]).toArray();
              double[] predicted =
                  date.stream().mapToDouble(row -> number(row, "predicted")).toArray();
              assertThat(date).hasSize(SYMBOLS);
              double squares = 0;
              for (int i = 0; i < SYMBOLS; i++) {
                assertThat(number(date.get(i), "actual"))
                    .isEqualTo((below(returns, i) + 0.5) / SYMBOLS - 0.5);
                squares += Math.pow(below(returns, i) - below(predicted, i), 2);
              }
              daily.add(1 - 6 * squares / (SYMBOLS * (SYMBOLS * SYMBOLS - 1)));
            });
    double rankIc = daily.stream().mapToDouble(x -> x).average().orElseThrow();
    assertThat(figures(out.resolve("scores.csv"), "arm", "factors", "fold", "2"))
        .containsOnlyKeys("rank_ic", "ic", "rank_icir")
        .hasEntrySatisfying("rank_ic", it -> assertThat(it).isCloseTo(rankIc, within(1e-12)));
    assertThat(rankIc).isGreaterThan(0.1);

    assertThat(results.overview().baseline()).isEqualTo("factors");
    assertThat(results.folds())
        .allSatisfy(
            fold -> {
              assertThat(fold.trainRows()).isLessThan(600);
              assertThat(fold.validationRows() % SYMBOLS).isZero();
              assertThat(fold.validationRows()).isGreaterThan(500);
            });
    assertThat(
            rows(
                out.resolve("stability.csv"),
                "arm",
                "factors",
                "by",
                "liquidity",
                "metric",
                "rank_ic"))
        .extracting(row -> row.get("slice"))
        .containsExactly("low", "medium", "high");
    Map<String, String> chance =
        rows(out.resolve("chance.csv"), "arm", "factors", "metric", "rank_ic").get(0);
    assertThat(number(chance, "high")).isLessThan(0.06).isGreaterThan(number(chance, "low"));
    assertThat(rows(out.resolve("stress.csv"), "scenario", "price-scale"))
        .allSatisfy(row -> assertThat(number(row, "lost")).isCloseTo(0, within(1e-4)));
    Map<String, Double> portfolio = figures(out.resolve("portfolio.csv"), "arm", "factors");
    assertThat(portfolio.get("spread")).isGreaterThan(portfolio.get("spread_net")).isPositive();
    assertThat(portfolio.get("rank_ic_delay_0"))
        .isGreaterThan(portfolio.get("rank_ic_delay_10") + 0.1);
    assertThat(results.rankings())
        .extracting(view -> view.arm())
        .containsExactly("context", "factors");
  }

  private static double below(double[] values, int index) {
    return (double)
        IntStream.range(0, values.length).filter(i -> values[i] < values[index]).count();
  }

  @Test
  void theAuditPassesOnARaggedPanel() throws IOException {
    raggedMarket();
    AuditReport report =
        GLAD.audit(
            study(", 'budget': {'rows': 1000, 'trials': 2}"),
            folder.resolve("out"),
            RunOptions.defaults());
    assertThat(report.passed()).isTrue();
    assertThat(report.checks())
        .extracting(AuditReport.Check::check)
        .contains("flip-labels", "rewrite-future", "truncate-future");
  }

  /** The second leaves two bars after its first window, which is less than a horizon. */
  @ParameterizedTest
  @CsvSource({"9, 580, SYN0010", "0, 259, SYN0001"})
  void aDelistingChangesNoEarlierPredictionAndKeepsItsLastRows(int file, int bars, String symbol)
      throws IOException {
    Path leaving = raggedMarket().get(file);
    List<Map<String, String>> before = predictions("before");
    keepBars(leaving, bar -> bar < bars);
    List<Map<String, String>> after = predictions("after");

    List<String> lines = Files.readAllLines(leaving);
    String last = lines.get(lines.size() - 1).substring(0, 10);
    assertThat(upTo(last, after))
        .isEqualTo(upTo(last, before))
        .anyMatch(row -> row.startsWith(symbol + last));
    assertThat(after.size()).isLessThan(before.size());
  }

  private List<Map<String, String>> predictions(String name) {
    GLAD.run(study(""), folder.resolve(name));
    return Studies.table(folder.resolve(name).resolve("predictions.csv"));
  }

  private static List<String> upTo(String date, List<Map<String, String>> rows) {
    return rows.stream()
        .filter(row -> row.get("time").compareTo(date) <= 0)
        .map(row -> row.get("symbol") + row.get("time") + row.get("predicted"))
        .toList();
  }

  @Test
  void aModelScoresAsItsStudyDid() throws IOException {
    raggedMarket();
    predictions("out");
    Path file = folder.resolve("model.glad");
    GLAD.fit(study(""), FitRequest.of("factors").withUntil(LocalDate.of(2001, 9, 3).atStartOfDay()))
        .save(file);
    List<Decision> decisions = new ArrayList<>();
    GLAD.load(file).predict(GLAD.prices(study("")).stretches(), decisions::add);

    assertThat(
            decisions.stream()
                .filter(each -> each.time().equals("2001-10-01"))
                .sorted(Comparator.comparing(Decision::symbol)))
        .extracting(each -> ((Decision.Rank) each).predicted())
        .hasSize(SYMBOLS - 1)
        .isEqualTo(
            rows(folder.resolve("out/predictions.csv"), "arm", "factors", "time", "2001-10-01")
                .stream()
                .map(row -> number(row, "predicted"))
                .toList());
  }

  @Test
  void tooFewSymbolsAreRefused() throws IOException {
    market(9, 0);
    assertThatThrownBy(() -> GLAD.run(study(""), folder.resolve("out")))
        .hasMessageContainingAll("too few symbols to rank", "needs 10", "more than 9");
  }

  @Test
  void aSymbolThatSuppliedScoresLackStandsInTheMiddle() throws IOException {
    List<Path> files = market(SYMBOLS, 0);
    StringBuilder scores = new StringBuilder("symbol,time,predicted");
    for (String line : Files.readAllLines(files.get(0)).subList(1, BARS + 1)) {
      for (int symbol = 2; symbol <= SYMBOLS; symbol++) {
        scores.append("\nSYN%04d,%s,%d".formatted(symbol, line.substring(0, 10), 100 + symbol));
      }
    }
    Files.writeString(folder.resolve("mine.csv"), scores);
    GLAD.run(
        study("")
            .with(
                "arms",
                Map.of(
                    "context",
                    "context",
                    "mine",
                    Map.of("type", "predictions", "path", "mine.csv"))),
        folder.resolve("out"));
    assertThat(rows(folder.resolve("out/predictions.csv"), "arm", "mine", "symbol", "SYN0001"))
        .extracting(row -> number(row, "predicted"))
        .containsOnly(109.0);
  }

  @Test
  void closesAloneAreRankedWithNoSliceByLiquidity() throws IOException {
    for (Path file : market(SYMBOLS, 0)) {
      Studies.edit(file, row -> new String[] {row[0], "", "", "", row[4], row[4], ""});
    }
    Path out = folder.resolve("out");
    GLAD.run(study(""), out);
    assertThat(rows(out.resolve("stability.csv"), "by", "liquidity")).isEmpty();
    assertThat(figures(out.resolve("scores.csv"), "arm", "factors", "fold", "2").get("rank_ic"))
        .isBetween(-0.1, 0.1);
  }
}
