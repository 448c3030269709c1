package glad.all;

import static glad.all.Studies.GLAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.eval.Glad;
import glad.eval.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run that stops leaves nothing that passes for its results, and loses no earlier ones. */
class UnfinishedRunTest {
  private static final String OTHER = "'heads': ['ridge']";

  @TempDir Path folder;
  private Path out;
  private Map<String, String> first;

  @BeforeEach
  void finishARun() throws IOException {
    Studies.market(folder, 1, 700, 1, 0);
    out = folder.resolve("out");
    GLAD.run(Studies.study(folder, ""), out);
    first = Studies.tables(out);
    assertThat(out.resolve("junit.xml")).content().doesNotContain("<failure");
  }

  private void assertUnfinished() throws IOException {
    assertThat(out.resolve("junit.xml")).content().contains("<failure", "not finished");
    assertThat(out.resolve("summary.md")).content().contains("not finished");
    assertThat(Studies.tables(out)).isEmpty();
    assertThat(out.resolve("manifest.json")).doesNotExist();
    assertThat(out.resolve("report.html")).doesNotExist();
    assertThatThrownBy(() -> Glad.report(out)).hasMessageContaining("not a finished run");
    assertThat(Studies.tables(out.resolve("glad-store/previous"))).isEqualTo(first);
  }

  @Test
  void runsThatStopWhileTrainingKeepTheLastFinishedOneAside() throws IOException {
    RunOptions stopping = RunOptions.defaults().withExecutor((job, results) -> {});
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThatThrownBy(() -> GLAD.run(Studies.study(folder, OTHER), out, stopping))
          .hasMessageContaining("resume");
      assertUnfinished();
    }

    GLAD.run(Studies.study(folder, ""), out);
    assertThat(Studies.tables(out)).isEqualTo(first);
    assertThat(out.resolve("junit.xml")).content().doesNotContain("<failure");
    assertThat(out.resolve("glad-store/previous")).doesNotExist();
    assertThat(out.resolve("glad-store/next")).doesNotExist();
  }

  @Test
  void aFailedWriteShowsNoneOfTheFilesBeforeIt() throws IOException {
    Files.createDirectories(out.resolve("glad-store/next/verdicts.csv/in-the-way"));

    assertThatThrownBy(() -> GLAD.run(Studies.study(folder, OTHER), out))
        .hasMessageContaining("verdicts.csv");
    assertUnfinished();
  }

  @Test
  void missingDataTurnsCiRedAndLosesNothing() throws IOException {
    assertThatThrownBy(() -> GLAD.run(Studies.study(folder, "'data': 'gone'"), out))
        .hasMessageContaining("gone");

    assertThat(out.resolve("junit.xml")).content().contains("<failure");
    assertThat(Studies.tables(out)).isEqualTo(first);
    Glad.report(out);
    assertThat(out.resolve("junit.xml")).content().doesNotContain("<failure");
  }
}
