package glad.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glad.cli.Distribution.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A model of a label column, which needs peers, applied to a folder. */
class ModelCommandsTest {
  @TempDir static Path folder;
  private static Path oneFile;

  private static Outcome glad(String line) {
    return Outcome.of(line, folder);
  }

  @BeforeAll
  static void fit() throws IOException {
    glad("synth --out ~/prices --symbols 10 --bars 400").succeeded();
    try (Stream<Path> files = Files.list(folder.resolve("prices"))) {
      for (Path file : files.sorted().toList()) {
        List<String> lines = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
          lines.add(
              line + (lines.isEmpty() ? ",mood" : line.hashCode() % 2 == 0 ? ",calm" : ",wild"));
        }
        oneFile = Files.write(file, lines);
      }
    }
    Files.writeString(
        folder.resolve("s.json"),
        """
        {"data": "prices", "arms": ["context"], "heads": ["logistic"], "budget": {"trials": 1},
         "target": {"type": "column", "name": "mood", "horizon": 1}}
        """);
    assertThat(glad("fit ~/s.json --arm context --out ~/m.glad").succeeded())
        .contains("It needs peers");
    Files.write(folder.resolve("prices/SHORT.csv"), Files.readAllLines(oneFile).subList(0, 50));
  }

  @Test
  void aFolderIsPredictedTogetherAndOneFileIsRefused() {
    Outcome all = glad("predict ~/m.glad ~/prices --latest");
    assertThat(all.succeeded().lines())
        .hasSize(11)
        .startsWith("symbol,time,predicted,score,probability,in_training,outside");
    assertThat(all.err()).contains("Skipped: SHORT has 49 bars");
    assertThat(glad("predict ~/m.glad ~/prices").succeeded().lines())
        .containsAll(all.out().lines().toList());

    Outcome one = glad("predict ~/m.glad " + oneFile);
    assertThat(one.code()).isEqualTo(2);
    assertThat(one.err()).contains("needs at least 10 symbols, and got 1");
    assertThat(one.out()).isEmpty();
  }

  @Test
  void pathsArePrintedAStepToALine() throws IOException {
    String study = "{\"data\": \"prices\", \"window\": 9, \"arms\": [\"ridge\"], \"target\": %s}";
    Files.writeString(
        folder.resolve("close.json"), study.formatted("{\"type\": \"close\", \"horizon\": 3}"));
    Files.writeString(
        folder.resolve("series.json"),
        study.formatted(
            "{\"type\": \"series\", \"columns\": [\"volume\", \"low\"], \"horizon\": 3}"));
    glad("fit ~/close.json --arm ridge --out ~/close.glad").succeeded();
    glad("fit ~/series.json --arm ridge --out ~/series.glad").succeeded();

    String header = "symbol,time,field,step,predicted,low,high,in_training,outside";
    assertThat(glad("predict ~/close.glad --latest " + oneFile).succeeded().lines()).hasSize(2);
    assertThat(glad("predict ~/close.glad --latest --path " + oneFile).succeeded().lines())
        .hasSize(4)
        .startsWith(header);
    assertThat(glad("predict ~/series.glad --latest " + oneFile).succeeded().lines())
        .hasSize(7)
        .startsWith(header);
    assertThat(glad("predict ~/m.glad ~/prices --path").err()).contains("needs a forecaster");
  }

  @Test
  void embeddedColumnsHaveTheirNames() {
    List<String> lines = glad("embed ~/m.glad ~/prices").succeeded().lines().toList();
    assertThat(lines.get(0).split(",", -1))
        .hasSameSizeAs(lines.get(1).split(",", -1))
        .doesNotHaveDuplicates()
        .noneMatch(name -> name.matches("e\\d+"));
  }

  @Test
  void neighboursTakeTheirOutcomesFromTheFiles() {
    assertThat(glad("neighbors ~/m.glad ~/prices -k 2").succeeded().lines().skip(1))
        .hasSize(20)
        .allMatch(line -> line.contains(",calm,") || line.contains(",wild,"));
    assertThat(glad("neighbors ~/m.glad ~/prices --date 1990-01-01").err())
        .contains("no bar at 1990-01-01");
  }
}
