package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.RunOptions;
import glad.eval.Study;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
}
