package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyMistakesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'windw': 5                                                     | /windw            | window
          'window': 'long'                                               | /window           | "long"
          'arms': {'a': 'shapelet'}                                      | /arms/a           | shapelets
          'arms': {'a': {'type': 'shapelets', 'count': -1}}              | /arms/a/count     | -1
          'arms': {'a': {'type': 'shapelets', 'lengths': [64]}}          | /arms/a/lengths   | 64
          'arms': {'a': {'type': 'fused', 'of': ['raw', 'b']}}           | /arms/a/of/1      | context
          'arms': {'a': 'glad'}                                          | /arms/a           | close
          'heads': ['logistic', 'logistic']                              | /heads/1          | twice
          'baseline': 'nobody'                                           | /baseline         | context
          'split': {'type': 'shuffle'}                                   | /split/type       | walk-forward, holdout
          'split': {'start': '01/02/2010'}                               | /split/start      | 2010-01-31
          'seeds': [1, 1]                                                | /seeds            | different
          'target': {'type': 'direction', 'horizon': {'choice': [1, 2]}} | /target           | cannot be tuned
          'gates': [{'metric': 'f1', 'min': 1}]                          | /gates/0/metric   | auc
          'gates': [{'noRegression': 'nowhere'}]                         | /gates/0          | scores.csv
          'data': {'path': 'prices', 'timeZone': 'Mars'}                 | /data/timeZone    | Mars
          'gates': [{'verdict': 'benefit', 'against': 'context'}]        | /gates/0          | no arm
          'gates': [{'verdict': 'benefit', 'symbol': 'SYN0001'}]         | /gates/0/symbol   | pooled
          'gates': [{'verdict': 'harm', 'arm': 'context', 'against': 'context'}] | /gates/0/against | itself
          'arms': ['context', 'cnn']                                     | /arms/1           | "cnn": "contrastive"
          'split': {'folds': 2, 'keep': 'P1M'}                           | /split/keep       | lengthen
          'data': 'missing.csv'                                          | missing.csv       | no such file
          """)
  void aMistakeIsNamedBeforeAnythingIsWritten(String keys, String where, String what) {
    market(folder, 1, 700, 1, 0);
    assertThatThrownBy(() -> GLAD.run(study(folder, keys), folder.resolve("out")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(where, what);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void tooLittleDataSaysHowMuchWouldDo() {
    String keys = "'window': 64, 'target': 'volatility', 'split': {'folds': 5}";
    market(folder, 1, 99, 1, 0);
    assertThatThrownBy(() -> GLAD.outline(study(folder, keys)))
        .hasMessageContainingAll("needs about 568 bars", "there are 99", "/split/folds");

    market(folder.resolve("enough"), 1, 568, 1, 0);
    assertThat(GLAD.outline(study(folder.resolve("enough"), keys)))
        .anyMatch(line -> line.startsWith("  5:"));
  }

  @Test
  void aShortSymbolIsNamedAndSkipped() throws IOException {
    Path file = market(folder, 1, 700, 1, 0).get(0);
    Files.write(file.resolveSibling("TINY.csv"), Files.readAllLines(file).subList(0, 50));
    assertThat(GLAD.run(study(folder, ""), folder.resolve("out")).notes())
        .anyMatch(note -> note.contains("Skipped TINY"));
  }

  @Test
  void resultsAreNotWrittenAmongThePrices() {
    market(folder, 1, 700, 1, 0);
    assertThatThrownBy(() -> GLAD.run(study(folder, ""), folder.resolve("prices/.")))
        .hasMessageContaining("folder of prices");
  }

  @Test
  void dailyAndWeeklyBarsAreNotPooled() throws IOException {
    Studies.keepEveryFifthBar(market(folder, 2, 2500, 1, 0).get(1));
    assertThatThrownBy(() -> GLAD.outline(study(folder, "")))
        .hasMessageContainingAll("1-day", "7-day");
    assertThat(GLAD.outline(study(folder, "'per': 'symbol'"))).isNotEmpty();
  }

  @Test
  void aPriceThatNeverMovesAndAnUnreadChannelAreWarnedOf() throws IOException {
    List<Path> files = market(folder, 2, 700, 1, 0);
    Studies.edit(
        files.get(1),
        cells -> {
          Arrays.fill(cells, 1, cells.length, "1");
          return cells;
        });
    assertThat(
            GLAD.run(study(folder, "'universe': {'maxStale': 1}"), folder.resolve("flat"))
                .warnings())
        .filteredOn(warning -> warning.contains("most closes repeat"))
        .singleElement()
        .asString()
        .startsWith("SYN0002");

    Files.delete(files.get(1));
    Studies.addAnswerColumn(files.get(0), "up");
    String keys =
        "'data': {'path': 'prices', 'channels': ['up']}, 'target': 'close', 'heads': null, 'arms': ['ridge']";
    assertThat(GLAD.run(study(folder, keys), folder.resolve("forecast")).warnings())
        .anyMatch(warning -> warning.contains("say nothing of up"));
  }

  @Test
  void aStudyTooLargeForTheHeapIsToldBeforeItStarts() {
    market(folder, 4, 3000, 1, 0);
    assertThatThrownBy(
            () ->
                GLAD.run(
                    study(folder, "'arms': {'a': {'type': 'rdst', 'count': 100000}}"),
                    folder.resolve("out")))
        .hasMessageContainingAll("MB of heap", "budget.rows");
  }

  @Test
  void theUsersOwnLabelsAreATarget() throws IOException {
    Studies.addAnswerColumn(market(folder, 1, 700, 1, 0).get(0), "up");
    GLAD.run(
        study(folder, "'target': {'type': 'column', 'name': 'up', 'horizon': 1}"),
        folder.resolve("column"));
    GLAD.run(study(folder, ""), folder.resolve("direction"));
    assertThat(folder.resolve("column/predictions.csv"))
        .hasSameTextualContentAs(folder.resolve("direction/predictions.csv"));
  }
}
