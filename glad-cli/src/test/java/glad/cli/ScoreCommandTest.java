package glad.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glad.cli.Distribution.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models of each kind of study, on the bars after their training. */
class ScoreCommandTest {
  private static final String UNTIL = "2001-10-01";

  @TempDir static Path folder;

  private static Outcome glad(String line) {
    return Outcome.of(line, folder);
  }

  private static void fit(String arm, String keys) throws IOException {
    String study =
        "{'arms': ['%s'], 'budget': {'trials': 1}, 'seeds': [1], 'stress': false, 'split': {'start': '%s', 'folds': 1}, %s}";
    Files.writeString(
        folder.resolve("s.json"), study.formatted(arm, UNTIL, keys).replace('\'', '"'));
    glad("fit ~/s.json --arm " + arm + " --until " + UNTIL + " --out ~/m.glad").succeeded();
  }

  /**
   * Copies a symbol with a column that tells its bar's direction, and after training the opposite.
   */
  private static void label(String name, boolean reversed) throws IOException {
    Files.write(
        folder.resolve(name),
        Files.readAllLines(folder.resolve("prices/SYN0001.csv")).stream()
            .map(
                line -> {
                  if (line.startsWith("Date")) {
                    return line + ",mood";
                  }
                  String[] cells = line.split(",", -1);
                  double move = Double.parseDouble(cells[4]) / Double.parseDouble(cells[1]) - 1;
                  move *= reversed && line.compareTo(UNTIL) > 0 ? -1 : 1;
                  return line + (move > 0.003 ? ",up" : move < -0.003 ? ",down" : ",flat");
                })
            .toList());
  }

  @BeforeAll
  static void market() {
    glad("synth --out ~/prices --symbols 10 --bars 560").succeeded();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      factors | 'target': 'rank', 'heads': ['ridge'] | baseline_loss
      ridge | 'target': {'type': 'close', 'horizon': 3} | coverage
      ridge | 'window': 9, 'target': {'type': 'series', 'columns': ['low'], 'horizon': 3} | coverage
      """)
  void everyKindIsScored(String arm, String keys, String lastColumn) throws IOException {
    fit(arm, "'data': 'prices', " + keys);
    List<String> lines =
        glad("score ~/m.glad ~/prices --out ~/page.html").succeeded().lines().toList();
    assertThat(lines).hasSize(7);
    assertThat(lines.get(0)).endsWith(lastColumn);
    assertThat(lines.get(6)).matches("all,\\d+,[-\\d.E]+,[-\\d.E]+,(,0\\.\\d+)?");
    assertThat(Files.readString(folder.resolve("page.html")))
        .contains("<polyline")
        .doesNotContain("NaN");
  }

  @Test
  void aReversedEdgeExitsWithOneWithinAMonth() throws IOException {
    label("same.csv", false);
    label("reversed.csv", true);
    fit(
        "context",
        "'data': 'same.csv', 'heads': ['logistic'], 'target': {'type': 'column', 'name': 'mood', 'horizon': 1}");
    assertThat(glad("score ~/m.glad ~/same.csv").code()).isZero();
    Outcome month = glad("score ~/m.glad ~/reversed.csv --to 2001-11-01");
    assertThat(month.code()).isEqualTo(1);
    assertThat(month.err()).contains("worse beyond noise", "From 2001-10-01 on");
    assertThat(
            glad("predict ~/m.glad ~/same.csv --latest")
                .succeeded()
                .lines()
                .findFirst()
                .orElseThrow())
        .endsWith("probability_down,probability_flat,probability_up");
  }

  @Test
  void aStudysSplitIsKeptForItsOwnSymbolAlone() throws IOException {
    fit(
        "context",
        "'heads': ['logistic'], 'data': {'path': 'prices/SYN0001.csv', 'splits': [{'date': '2001-12-03', 'ratio': 1.05}]}");
    String own = "predict ~/m.glad ~/prices/SYN0001.csv --latest";
    String other = own.replace("0001", "0002");
    String undone = " --split 2001-12-03=1";
    assertThat(glad(own).succeeded()).isNotEqualTo(glad(own + undone).succeeded());
    assertThat(glad(other).succeeded()).isEqualTo(glad(other + undone).succeeded());
  }
}
