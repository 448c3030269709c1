package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.figures;
import static glad.all.Studies.number;
import static glad.all.Studies.rows;
import static glad.all.Studies.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.eval.AuditReport;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.Bar;
import glad.eval.model.Decision;
import glad.eval.model.Feed;
import glad.eval.model.FitRequest;
import glad.eval.model.Model;
import glad.eval.result.PathView;
import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Studies of hourly columns that are no prices. */
class SeriesStudyTest {
  private static final LocalDateTime START = LocalDateTime.of(2020, 1, 1, 0, 0);
  private static final int ROWS = 600;
  private static final String SMALL_GLAD =
      "{'type': 'glad', 'epochs': 2, 'learningRate': 0.005, 'backbone': {'width': 8, 'layers': 1}}";

  @TempDir Path folder;

  /** Rows 0 to 479 come before the test. */
  private Study study(String keys) {
    return Studies.study(
        folder,
        """
        'data': 'table.csv', 'target': {'type': 'series', 'horizon': 3}, 'window': 24,
        'heads': null, 'stress': null, 'split': {'start': '2020-01-21', 'folds': 1},
        'arms': ['ridge']
        """,
        keys);
  }

  private RunResults run(String keys) {
    return GLAD.run(study(keys), folder.resolve("out"));
  }

  private static List<String> lines(String header, IntFunction<String> cells) {
    List<String> lines = new ArrayList<>(List.of("date," + header));
    IntStream.range(0, ROWS).forEach(t -> lines.add(START.plusHours(t) + "," + cells.apply(t)));
    return lines;
  }

  /** Two noisy daily cycles, one through zero and one far below it. */
  private static List<String> cycles() {
    Random random = new Random(1);
    return lines(
        "flow,level",
        t ->
            (Math.sin(t * Math.PI / 12) + 0.1 * random.nextGaussian())
                + ","
                + (-500 + 40 * Math.cos(t * Math.PI / 12) + 4 * random.nextGaussian()));
  }

  private void write(List<String> lines) throws IOException {
    Files.write(folder.resolve("table.csv"), lines);
  }

  @Test
  void scoresAverageEveryStepAndColumnInDeviationsBeforeValidation() throws IOException {
    write(lines("rise,swing", t -> t + "," + (t % 2 == 0 ? -3 : 3)));
    RunResults results = run("");

    // A line of n rows has variance (n² - 1) / 12, and the last value misses it by the step.
    long n =
        Duration.between(START, LocalDateTime.parse(results.folds().get(0).validationFrom()))
            .toHours();
    double line = (n * n - 1) / 12.0;
    double swing = 9 - (n % 2) * 9.0 / (n * n);
    assertThat(results.overview().testRows()).isEqualTo(120 - 3);
    assertThat(
            figures(folder.resolve("out/scores.csv"), "arm", "last-value", "symbol", "")
                .get("mse_standardised"))
        .isCloseTo(((1 + 4 + 9) / line + (36 + 0 + 36) / swing) / 6, within(1e-9));
    assertThat(rows(folder.resolve("out/steps.csv"), "arm", "last-value", "field", "rise"))
        .extracting(row -> Math.round(number(row, "mse_standardised") * line))
        .containsExactly(1L, 4L, 9L);
    assertThat(
            Studies.cells(
                folder.resolve("out/paths.csv"),
                "last-value",
                "symbol,time,field,step,actual,predicted"))
        .hasSize(117 * 6)
        .startsWith(
            "table,2020-01-21T00:00:00,rise,1,481.0,480.0",
            "table,2020-01-21T00:00:00,swing,1,3.0,-3.0",
            "table,2020-01-21T00:00:00,rise,2,482.0,480.0");
    assertThat(results.warnings()).isEmpty();
  }

  @Test
  void cyclesAreLearnedCoveredExplainedAndAudited() throws IOException {
    write(cycles());
    String keys = "'arms': {'ridge': 'ridge', 'glad': " + SMALL_GLAD + "}, 'split': {'folds': 1}";
    RunResults results = run(keys);

    assertThat(results.verdicts())
        .filteredOn(verdict -> verdict.baseline().equals("last-value"))
        .extracting(Verdict::finding)
        .containsExactly(Verdict.Finding.BENEFIT, Verdict.Finding.BENEFIT);
    assertThat(results.matrix().get(1).score("coverage").orElseThrow().mean()).isBetween(0.8, 0.97);
    assertThat(table(folder.resolve("out/components.csv")))
        .hasSize((int) results.overview().testRows() * 6)
        .allSatisfy(
            row ->
                assertThat(number(row, "base") + number(row, "global") + number(row, "local"))
                    .isCloseTo(number(row, "forecast"), within(1e-9)));
    assertThat(results.paths()).extracting(PathView::field).containsExactly("flow", "level");

    AuditReport audit = GLAD.audit(study(keys), folder.resolve("audit"), RunOptions.defaults());
    assertThat(audit.checks())
        .allMatch(AuditReport.Check::passed)
        .extracting(AuditReport.Check::check)
        .contains("rewrite-future", "truncate-future", "batch");
  }

  @Test
  void aStoredModelAndItsFeedGiveTheStudysPaths() throws IOException {
    write(cycles());
    Study study = study("'arms': {'glad': " + SMALL_GLAD + "}");
    GLAD.run(study, folder.resolve("out"));
    GLAD.fit(study, FitRequest.of("glad").withUntil(START.plusDays(20)))
        .save(folder.resolve("m.glad"));
    Model model = GLAD.load(folder.resolve("m.glad"));
    Bars bars = GLAD.series(study, model.info().channels()).stretches().get(0);

    Decision.Columns decision = (Decision.Columns) model.latest(List.of(bars.slice(0, 481))).get(0);
    assertThat(decision.inTraining()).isFalse();
    assertThat(decision.path())
        .isEqualTo(
            rows(folder.resolve("out/paths.csv"), "arm", "glad", "time", decision.time()).stream()
                .map(
                    row ->
                        new Decision.Step(
                            row.get("field"),
                            (int) number(row, "step"),
                            number(row, "predicted"),
                            number(row, "low"),
                            number(row, "high")))
                .toList());

    Feed feed = model.feed("table");
    Optional<Decision> fed = Optional.empty();
    for (int t = 450; t <= 480; t++) {
      Map<String, Double> values =
          Map.of("flow", bars.extras().get("flow")[t], "level", bars.extras().get("level")[t]);
      fed = feed.add(Bar.ofSeries(START.plusHours(t), values));
    }
    assertThat(fed).contains(decision);
  }

  @Test
  void anUntidyTableGivesTheSamePaths() throws IOException {
    List<String> clean = cycles();
    write(clean);
    run("");
    String paths = Files.readString(folder.resolve("out/paths.csv"));

    List<String> untidy = new ArrayList<>(List.of(clean.get(0) + ",site,unused"));
    IntStream.range(0, ROWS).forEach(t -> untidy.add(clean.get(ROWS - t) + ",north,"));
    untidy.add(untidy.get(5));
    untidy.add(START.plusHours(ROWS) + ",,,north,");
    write(untidy);
    assertThat(run("").notes())
        .contains(
            "Columns that hold text are not forecast: site.",
            "Columns that are empty are not forecast: unused.")
        .anyMatch(note -> note.contains("only repeat another"));
    assertThat(folder.resolve("out/paths.csv")).hasContent(paths);
  }

  @Test
  void missingValuesAreNeitherScoredNorInventedAndHolesAreNotCrossed() throws IOException {
    List<String> lines =
        lines("a,b", t -> (t == 500 ? "" : t % 7) + "," + (t >= 530 ? "NA" : t % 5));
    lines.subList(341, 401).clear();
    write(lines);
    RunResults results = run("");

    Path paths = folder.resolve("out/paths.csv");
    assertThat(rows(paths, "arm", "last-value", "field", "a", "step", "1").subList(19, 21))
        .extracting(row -> row.get("actual") + " " + row.get("predicted"))
        .containsExactly(" 2.0", "4.0 2.0");
    assertThat(rows(paths, "arm", "ridge", "field", "b", "time", "2020-01-25T00:00:00"))
        .extracting(row -> row.get("predicted"))
        .containsExactly("", "", "");
    assertThat(results.matrix().get(1).score("mse_standardised").orElseThrow().mean()).isFinite();
    assertThat(results.folds().get(0).trainRows() + results.folds().get(0).validationRows())
        .as("both stretches lose a window and a horizon, and validation a purge")
        .isEqualTo(420 - 2 * (23 + 3) - 3);
    assertThat(table(folder.resolve("out/data_quality.csv")))
        .extracting(row -> row.get("kind") + " " + row.get("bars"))
        .containsExactly("hole 1", "missing-value 71");
  }

  @Test
  void symbolsShareAModelAndAreScoredInTheirOwnUnits() throws IOException {
    List<String> lines = lines("ticker,Yield", t -> "A," + t % 7);
    lines.addAll(lines("", t -> "B," + -1000 * (t % 7)).subList(1, ROWS + 1));
    write(lines);
    run("'target': {'type': 'series', 'columns': ['yield']}");

    Path scores = folder.resolve("out/scores.csv");
    assertThat(figures(scores, "arm", "last-value", "symbol", "B").get("mse_standardised"))
        .isCloseTo(
            figures(scores, "arm", "last-value", "symbol", "A").get("mse_standardised"),
            within(1e-9));
    assertThat(figures(scores, "arm", "ridge", "symbol", "").get("mse_ratio")).isLessThan(0.01);
  }

  @Test
  void barsWithoutAHeaderGoByTheirRoles() throws IOException {
    write(lines("", t -> "1.2,1.4,1.1,1.3," + (100 + t % 24)).subList(1, ROWS + 1));
    run("'target': {'type': 'series', 'columns': ['volume']}");
    assertThat(Studies.cells(folder.resolve("out/paths.csv"), "last-value", "field,actual"))
        .startsWith("volume,101.0");
  }

  @Test
  void anHourThatComesTwiceNeedsItsZone() throws IOException {
    Files.writeString(
        folder.resolve("table.csv"),
        "time,load\n2020-10-25 01:00,1\n2020-10-25 02:00,2\n2020-10-25 02:00,3\n2020-10-25 03:00,4\n");
    assertThatThrownBy(() -> GLAD.series(study(""), List.of()))
        .hasMessageContainingAll("line 4", "already has other values", "timeZone");

    Study zoned = study("'data': {'path': 'table.csv', 'timeZone': 'Europe/Berlin'}");
    Bars bars = GLAD.series(zoned, List.of()).stretches().get(0);
    assertThat(bars.extras().get("load")).containsExactly(1, 2, 3, 4);
    assertThat(bars.time()[3] - bars.time()[0]).isEqualTo(3 * 3_600_000);
  }

  @Test
  void aGateComparesThePathsOfAnEarlierRun() throws IOException {
    write(cycles());
    GLAD.run(study("'arms': {'model': 'ridge'}"), folder.resolve("before"));
    String gate = "'gates': [{'noRegression': 'before', 'tolerance': 1e-9}], ";
    assertThat(run(gate + "'arms': {'model': 'ridge'}").passed()).isTrue();
    assertThat(run(gate + "'arms': {'model': {'type': 'seasonal', 'period': 2}}").passed())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'target': {'type': 'series', 'columns': ['flw']} | has no column",
        "'data': {'path': 'table.csv', 'from': '2030-01-01'} | within the study's dates",
        "'data': {'path': 'table.csv', 'channels': ['flow']} | /data/channels: has no meaning",
        "'universe': {'top': 1} | /universe: has no meaning in a study of series",
        "'arms': [{'type': 'toward', 'price': 1}] | forecasts only prices",
        "'arms': [{'type': 'seasonal', 'period': 25}] | do not fit in a window of 24",
        "'window': 500 | too little data"
      })
  void whatCannotWorkIsRefusedByName(String keys, String message) throws IOException {
    write(cycles());
    assertThatThrownBy(() -> Scripted.GLAD.run(study(keys), folder.resolve("out")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
