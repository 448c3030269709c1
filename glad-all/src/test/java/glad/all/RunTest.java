package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static glad.all.Studies.table;
import static glad.all.Studies.tables;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.result.Diagnostics;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TimeZone;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The promises of a run, on one small study with every kind of arm. */
class RunTest {
  private static final String KEYS =
      Studies.TRAINED_ARMS
          + ", 'seeds': [1, 2], 'heads': ['logistic', 'linear-svm'], 'stress': true";

  @TempDir static Path shared;
  private static Study study;
  private static RunResults results;

  @TempDir Path folder;

  @BeforeAll
  static void runOnOneThread() {
    market(shared, 2, 900, 1, 0.8);
    study = study(shared, KEYS);
    results = GLAD.run(study, shared.resolve("out"), RunOptions.defaults().withThreads(1));
  }

  @Test
  void threadsLocaleAndZoneChangeNoByte() throws IOException {
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("ar-EG"));
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
      GLAD.run(study, folder, RunOptions.defaults().withThreads(2));
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
    assertThat(tables(folder))
        .containsKeys("predictions.csv", "stress.csv")
        .isEqualTo(tables(shared.resolve("out")));
  }

  @Test
  void mergedShardsGiveTheSameFiles() throws IOException {
    List<Path> shards = List.of(folder.resolve("1"), folder.resolve("2"));
    int cells = 0;
    for (int i = 0; i < 2; i++) {
      cells += GLAD.runShard(study, shards.get(i), i + 1, 2, RunOptions.defaults()).cells();
    }
    org.assertj.core.api.Assertions.assertThatThrownBy(
            () -> GLAD.merge(shards.subList(0, 1), folder.resolve("part"), RunOptions.defaults()))
        .hasMessageContaining("name every shard");
    GLAD.merge(shards, folder.resolve("all"), RunOptions.defaults());

    assertThat(cells).isEqualTo(results.provenance().cells());
    assertThat(tables(folder.resolve("all"))).isEqualTo(tables(shared.resolve("out")));
  }

  @Test
  void changingEveryLaterBarLeavesEarlierPredictionsAsTheyWere() throws IOException {
    String cut = results.folds().get(1).testFrom();
    SplittableRandom random = new SplittableRandom(1);
    for (Path file : market(folder, 2, 900, 1, 0.8)) {
      Studies.edit(
          file,
          cells -> {
            // A larger jump would be refused as a suspected split.
            double factor = 1.15 + random.nextDouble() / 10;
            for (int i = 1; i < cells.length && cells[0].compareTo(cut) > 0; i++) {
              cells[i] = Double.toString(Double.parseDouble(cells[i]) * factor);
            }
            return cells;
          });
    }
    GLAD.run(study(folder, KEYS), folder.resolve("out"));

    assertThat(answers(folder, cut, true)).isNotEmpty().isEqualTo(answers(shared, cut, true));
    assertThat(answers(folder, cut, false)).isNotEqualTo(answers(shared, cut, false));
  }

  private static List<String> answers(Path folder, String cut, boolean upToCut) {
    return table(folder.resolve("out/predictions.csv")).stream()
        .filter(row -> (row.get("time").compareTo(cut) <= 0) == upToCut)
        .map(
            row ->
                row.get("time") + row.get("predicted") + row.get("score") + row.get("probability"))
        .toList();
  }

  @Test
  void everyTunableCellTriesAsManyDistinctConfigurations() {
    Map<String, List<String>> trials =
        table(shared.resolve("out/trials.csv")).stream()
            .filter(row -> !row.get("arm").equals("base-rate"))
            .collect(
                groupingBy(
                    row -> row.get("arm") + row.get("head") + row.get("seed") + row.get("fold"),
                    mapping(row -> row.get("parameters"), toList())));
    assertThat(trials).hasSize(4 * 2 * 2 * 2);
    assertThat(trials.values())
        .allSatisfy(cell -> assertThat(cell).hasSize(2).doesNotHaveDuplicates());
  }

  @Test
  void everyArmIsScoredOnTheSameDates() {
    Map<String, List<String>> rows =
        table(shared.resolve("out/predictions.csv")).stream()
            .collect(
                groupingBy(
                    row -> row.get("arm") + row.get("head") + row.get("seed"),
                    mapping(
                        row -> row.get("symbol") + row.get("time") + row.get("actual"), toList())));
    assertThat(rows).hasSize(9 * 2);
    assertThat(rows.values().stream().distinct()).hasSize(1);
  }

  @Test
  void scoresFollowFromThePredictions() {
    Predicate<Map<String, String>> cell =
        row ->
            (row.get("arm") + row.get("head") + row.get("seed") + row.get("fold"))
                .equals("fusedlinear-svm22");
    double loss =
        table(shared.resolve("out/predictions.csv")).stream()
            .filter(cell)
            .mapToDouble(
                row -> {
                  double p = Double.parseDouble(row.get("probability"));
                  return -Math.log(row.get("actual").equals("1") ? p : 1 - p);
                })
            .average()
            .orElseThrow();
    assertThat(table(shared.resolve("out/scores.csv")))
        .filteredOn(
            cell.and(row -> row.get("symbol").isEmpty() && row.get("metric").equals("log_loss")))
        .singleElement()
        .satisfies(
            row -> assertThat(Double.parseDouble(row.get("value"))).isCloseTo(loss, within(1e-9)));
  }

  @Test
  void thePriceScaleCostsNothingAndOtherStressesAreFelt() {
    for (Diagnostics.StressLoss stress : results.diagnostics().stress()) {
      boolean harmless =
          stress.scenario().equals("price-scale") || stress.arm().equals("base-rate");
      assertThat(Math.abs(stress.lost()) < 1e-7).as("%s", stress).isEqualTo(harmless);
    }
    assertThat(results.diagnostics().stress()).hasSize(9 * 5);
  }

  @Test
  void eachWayOfSlicingCoversEveryTestRow() {
    for (String by : List.of("year", "trend", "volatility", "symbol")) {
      assertThat(
              results.diagnostics().stability().stream()
                  .filter(
                      s ->
                          s.arm().equals("cnn") && s.head().equals("logistic") && s.by().equals(by))
                  .mapToLong(Diagnostics.Slice::rows)
                  .sum())
          .isEqualTo(results.overview().testRows());
    }
  }

  @Test
  void aLongerHorizonShrinksTrainingAndLeavesTestPeriods() {
    RunResults longer =
        GLAD.run(study(shared, "'target': {'type': 'direction', 'horizon': 20}"), folder);
    for (int fold = 0; fold < 2; fold++) {
      assertThat(longer.folds().get(fold).testFrom())
          .isEqualTo(results.folds().get(fold).testFrom());
      assertThat(longer.folds().get(fold).trainRows())
          .isLessThan(results.folds().get(fold).trainRows());
    }
  }

  @Test
  void aRollingSplitKeepsOnlyRecentHistory() {
    String start = results.folds().get(1).testFrom();
    RunResults rolling =
        GLAD.run(
            study(shared, "'split': {'start': '" + start + "', 'every': 'P6M', 'keep': 'P1Y'}"),
            folder);
    assertThat(rolling.folds())
        .hasSize(2)
        .allSatisfy(
            fold ->
                assertThat(LocalDate.parse(fold.trainFrom()))
                    .isAfter(LocalDate.parse(fold.testFrom()).minusDays(370)));
  }

  @Test
  void shuffledBarsLoseThePlantedSkill() {
    RunResults chance = GLAD.run(study(shared, "'chance': 2, 'arms': ['raw']"), folder);
    assertThat(chance.diagnostics().chance())
        .filteredOn(each -> each.arm().equals("raw") && each.metric().equals("auc"))
        .singleElement()
        .satisfies(each -> assertThat(each.mean()).isBetween(0.44, 0.56))
        .satisfies(each -> assertThat(each.low()).isLessThan(each.high()));
  }
}
