package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.cells;
import static glad.all.Studies.market;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.execute.Executor;
import glad.api.execute.Job;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.result.Increment;
import glad.eval.result.RunResults;
import glad.eval.result.Verdict;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Predictions that were made elsewhere, as an arm. */
class PredictionsArmTest {
  private static final String MINE =
      "'arms': {'context': 'context', 'mine': {'type': 'predictions', 'path': 'mine.csv'}}";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'volatility'          | 'context'                                | linear-svm
          'direction'           | {'type': 'contrastive', 'steps': 0}      | logistic
          'triple-barrier'      | 'context'                                | logistic
          'realised-volatility' | 'context'                                | ridge
          """)
  void aRunsOwnPredictionsScoreTheSameAndDoNotBeatIt(String target, String arm, String head) {
    market(folder, 2, 800, 1, 0);
    String keys =
        "'target': %s, 'heads': [%s], 'seeds': [1, 2], 'baseline': 'own', 'arms': {'own': %s"
            .formatted(
                target,
                head.equals("linear-svm") ? "'logistic', 'linear-svm'" : "'" + head + "'",
                arm);
    Path out = folder.resolve("out");
    GLAD.run(study(folder, keys + "}"), out);
    RunResults results =
        GLAD.run(
            study(
                folder,
                keys
                    + ", 'fed': {'type': 'predictions', 'path': 'out/predictions.csv', 'arm': 'own', 'head': '%s'}}"
                        .formatted(head)),
            out);

    String columns = "seed,fold,symbol,metric,value";
    assertThat(cells(out.resolve("scores.csv"), "fed", columns))
        .isNotEmpty()
        .isEqualTo(
            rows(out.resolve("scores.csv"), "arm", "own", "head", head).stream()
                .map(
                    row ->
                        Stream.of(columns.split(",", -1))
                            .map(row::get)
                            .collect(Collectors.joining(",")))
                .toList());
    assertThat(results.verdicts())
        .filteredOn(verdict -> verdict.baseline().equals("own"))
        .singleElement()
        .extracting(Verdict::gain, Verdict::finding)
        .containsExactly(0.0, Verdict.Finding.INCONCLUSIVE);
    assertThat(results.increments())
        .singleElement()
        .extracting(Increment::finding)
        .isNotEqualTo(Increment.Finding.BENEFIT);
    assertThat(results.answers().get(1).sentence()).endsWith("budget and its past are unchecked.");
  }

  @Test
  void aForecastsOwnClosesHaveItsErrors() {
    market(folder, 1, 500, 1, 0);
    String keys = "'target': 'close', 'heads': null, 'stress': true, 'arms': {'ridge': 'ridge'";
    GLAD.run(study(folder, keys + "}"), folder.resolve("a"));
    GLAD.run(
        study(
            folder,
            keys
                + ", 'fed': {'type': 'predictions', 'path': 'a/predictions.csv', 'arm': 'ridge'}}"),
        folder.resolve("b"));
    Function<String, List<String>> errors =
        arm ->
            rows(folder.resolve("b/scores.csv"), "arm", arm, "metric", "mse").stream()
                .map(row -> row.get("value"))
                .toList();
    assertThat(errors.apply("fed")).isNotEmpty().isEqualTo(errors.apply("ridge"));
  }

  /** Writes a line for each of the study's rows, given as fold, role, symbol, time and outcome. */
  private Study write(String header, Function<String[], String> line) throws IOException {
    market(folder, 1, 700, 1, 0);
    Study study = study(folder, MINE);
    StringWriter rows = new StringWriter();
    GLAD.rows(study, rows);
    Files.write(
        folder.resolve("mine.csv"),
        Stream.concat(
                Stream.of(header),
                rows.toString().lines().skip(1).map(row -> line.apply(row.split(",", -1))))
            .toList());
    return study;
  }

  @Test
  void aRowThatItLacksGetsNoSkillAndNeverAnotherFoldsAnswer() throws IOException {
    // The second fold has trained on the first one's test rows, and knows them.
    Study study =
        write(
            "fold,symbol,time,probability",
            row ->
                row[0].equals("1")
                    ? ""
                    : "2,%s,%s,%s"
                        .formatted(row[2], row[3], row[1].equals("test") ? "0.75" : row[4]));
    Path out = folder.resolve("out");
    RunResults results = GLAD.run(study, out);
    Function<String, List<String>> first =
        arm ->
            rows(out.resolve("predictions.csv"), "arm", arm, "fold", "1").stream()
                .map(row -> row.get("probability"))
                .toList();
    assertThat(first.apply("mine")).isNotEmpty().isEqualTo(first.apply("base-rate"));
    assertThat(rows(out.resolve("predictions.csv"), "arm", "mine", "fold", "2"))
        .allMatch(row -> row.get("probability").equals("0.75"));
    assertThat(results.notes()).anyMatch(note -> note.contains("the others get one without skill"));

    Path file = folder.resolve("mine.csv");
    FileTime time = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(
        Files.writeString(file, Files.readString(file).replace("0.75", "0.25")), time);
    RunResults.Provenance again = GLAD.run(study, out).provenance();
    assertThat(again.cells() - again.cellsReused()).isEqualTo(2);
  }

  @Test
  void aWorkerNeedsNoFile() throws IOException {
    Study study = write("symbol,time,probability", row -> row[2] + "," + row[3] + ",0.25");
    Executor elsewhere =
        (job, results) -> {
          assertThat(folder.resolve("mine.csv").toFile().delete()).isTrue();
          Job restored = GLAD.restoreJob(job.portable());
          IntStream.range(0, restored.size()).forEach(task -> restored.run(task, results));
        };
    GLAD.run(study, folder.resolve("out"), RunOptions.defaults().withExecutor(elsewhere));
    assertThat(cells(folder.resolve("out/predictions.csv"), "mine", "probability"))
        .containsOnly("0.25");
  }

  @Test
  void predictionsThatKnowTheOutcomeAreFlagged() throws IOException {
    Study study = write("symbol,time,probability", row -> row[2] + "," + row[3] + "," + row[4]);
    assertThat(GLAD.run(study, folder.resolve("out")).warnings())
        .anyMatch(warning -> warning.startsWith("mine is suspect"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          symbol,time,predicted       | %s,%s,1      | needs a column "probability"
          symbol,time,probability     | %s,%s,55     | line 2: a probability lies from 0 to 1
          symbol,time,probability     | %s.US,%s,0.5 | "SYN0001.US" from
          symbol,time,probability     | %s,%s,0.%s   | two rows hold
          symbol,time,arm,probability | %s,%s,a%s,0.5 | must pick one of its arms: a1; a2
          """)
  void aMistakeIsNamed(String header, String line, String message) throws IOException {
    Study study = write(header, row -> line.formatted(row[2], row[3], row[0]));
    assertThatThrownBy(() -> GLAD.outline(study))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("mine.csv", message);
  }

  @Test
  void aFoldThatGetsAnotherNumberIsNotServedTheOldOnesRows() throws IOException {
    Study study =
        write("fold,symbol,time,probability", row -> "1,%s,%s,0.75".formatted(row[2], row[3]));
    Path out = folder.resolve("out");
    GLAD.run(study.with("split", Map.of("start", "2002-01-01", "every", "P3M")), out);
    GLAD.run(study.with("split", Map.of("start", "2001-10-01", "every", "P3M")), out);
    assertThat(rows(out.resolve("predictions.csv"), "arm", "mine", "fold", "2"))
        .isNotEmpty()
        .noneMatch(row -> row.get("probability").equals("0.75"));
  }
}
