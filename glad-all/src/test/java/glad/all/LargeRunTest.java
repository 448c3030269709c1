package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.Glad;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.keys.RowFiles;
import glad.eval.result.Csv;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One fold with more test rows than a batch or a piece of a table holds. */
class LargeRunTest {
  @TempDir Path folder;

  private Study study(String predictions) {
    return Studies.study(
        folder,
        """
        'split': {'folds': 1}, 'budget': {'trials': 2, 'rows': 5000}, 'predictions': '%s',
        'arms': {'context': 'context', 'har': 'har', 'both': {'type': 'fused', 'of': ['context', 'har']}}
        """
            .formatted(predictions));
  }

  @Test
  void sharingATaskBetweenThreadsChangesNoByte() throws IOException {
    Studies.market(folder, 12, 1500, 1, 0);
    for (int threads : List.of(1, 5)) {
      GLAD.run(
          study("csv"), folder.resolve("on" + threads), RunOptions.defaults().withThreads(threads));
    }
    assertThat(Studies.tables(folder.resolve("on5")))
        .isEqualTo(Studies.tables(folder.resolve("on1")));
    List<Map<String, String>> rows =
        Studies.rows(folder.resolve("on5/predictions.csv"), "arm", "har");
    assertThat(rows.stream().map(row -> row.get("time") + row.get("symbol")).toList())
        .hasSizeGreaterThan(4096)
        .isSorted();
  }

  @Test
  void predictionsAreCompressedOrLeftOutOnRequest() throws IOException {
    Studies.market(folder, 12, 1500, 1, 0);
    Path out = folder.resolve("run");
    GLAD.run(study("csv"), out);
    byte[] plain = Files.readAllBytes(out.resolve("predictions.csv"));
    String scores = Files.readString(out.resolve("scores.csv"));

    var provenance = GLAD.run(study("gzip"), out).provenance();
    assertThat(provenance.cellsReused()).isEqualTo(provenance.cells());
    assertThat(out.resolve("predictions.csv")).doesNotExist();
    try (InputStream in =
        new GZIPInputStream(Files.newInputStream(out.resolve("predictions.csv.gz")))) {
      assertThat(in.readAllBytes()).isEqualTo(plain);
    }

    GLAD.run(study("none"), out);
    assertThat(out).isDirectoryNotContaining("glob:**predictions*");
    assertThat(out.resolve("scores.csv")).hasContent(scores);
  }

  @Test
  void theWideTableHoldsEveryPrediction() throws IOException {
    Studies.market(folder, 3, 700, 1, 0);
    Path out = folder.resolve("run");
    String keys =
        "'seeds': [4, 2], 'arms': ['context', {'type': 'shapelets', 'count': 4}], 'predictions': ";
    GLAD.run(Studies.study(folder, keys + "'csv'"), out);
    Map<String, Float> expected = new HashMap<>();
    for (Map<String, String> row : Studies.table(out.resolve("predictions.csv"))) {
      String column =
          String.join("/", row.get("arm"), row.get("head"), row.get("seed")).replace("//", "/");
      expected.put(
          row.get("fold") + row.get("symbol") + row.get("time") + row.get("actual") + column,
          (float) Studies.number(row, "probability"));
    }
    GLAD.run(Studies.study(folder, keys + "'wide'"), out);
    Map<String, Float> found = new HashMap<>();
    Csv.forEach(
        out.resolve("predictions_wide.csv.gz"),
        line -> {
          for (String arm : List.of("base-rate/", "context/logistic/", "shapelets/logistic/")) {
            for (String column : List.of(arm + 2, arm + 4)) {
              found.put(
                  line.apply("fold")
                      + line.apply("symbol")
                      + line.apply("time")
                      + line.apply("actual")
                      + column,
                  Float.valueOf(line.apply(column)));
            }
          }
        });
    assertThat(found).isEqualTo(expected);
    assertThat(out.resolve("predictions.csv")).doesNotExist();
    assertThat(Stream.of(2_000_000, 2_000_001).map(RowFiles.AUTO::forLines))
        .containsExactly(RowFiles.CSV, RowFiles.WIDE);
  }

  @Test
  void aRerunKeepsTheTablesOnlyIfNothingChanged() throws IOException {
    Path prices = Studies.market(folder, 2, 700, 1, 0).get(0);
    Path out = folder.resolve("run");
    Path scores = out.resolve("scores.csv");
    RunResults first = GLAD.run(Studies.study(folder), out);
    String text = Files.readString(scores);
    Object written = Files.getLastModifiedTime(scores);
    RunResults again = GLAD.run(Studies.study(folder), out);
    assertThat(Files.getLastModifiedTime(scores)).isEqualTo(written);
    assertThat(again).usingRecursiveComparison().ignoringFields("provenance").isEqualTo(first);
    assertThat(Glad.results(out).provenance().cellsReused()).isEqualTo(first.provenance().cells());
    assertThat(out.resolve("junit.xml")).content().doesNotContain("<failure", "<error");

    List<String> bars = Files.readAllLines(prices);
    Files.write(prices, bars.subList(0, bars.size() - 1));
    GLAD.run(Studies.study(folder), out);
    assertThat(scores).content().as("after other prices").isNotEqualTo(text);
    Files.write(prices, bars);
    GLAD.run(Studies.study(folder), out);

    Files.writeString(scores, "edited");
    GLAD.run(Studies.study(folder), out);
    assertThat(scores).hasContent(text);
    assertThat(
            GLAD.run(Studies.study(folder, "'gates': [{'metric': 'auc', 'min': 0.99}]"), out)
                .passed())
        .isFalse();
  }

  @Test
  void aRerunReadsItsJoinedTableAgain() throws IOException {
    Path prices = Studies.market(folder, 1, 700, 1, 0).get(0);
    List<String> dates =
        Files.readAllLines(prices).stream().skip(1).map(bar -> bar.split(",", -1)[0]).toList();
    Path out = folder.resolve("run");
    List<String> scores = new ArrayList<>();
    for (int cycle : List.of(7, 11)) {
      List<String> lines = new ArrayList<>(List.of("date,mood"));
      dates.forEach(date -> lines.add(date + "," + lines.size() % cycle));
      Files.write(folder.resolve("mood.csv"), lines);
      GLAD.run(
          Studies.study(
              folder,
              "'data': {'path': 'prices', 'join': ['mood.csv']}, 'arms': {'context': 'context', 'mood': {'type': 'columns', 'of': ['mood']}}"),
          out);
      scores.add(Files.readString(out.resolve("scores.csv")));
    }
    assertThat(scores).doesNotHaveDuplicates();
  }
}
