package glad.all;

import static glad.all.Studies.GLAD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import glad.api.InputException;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.result.RunResults;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A library loads once per JVM, so this starts another, with nowhere to unpack XGBoost's. */
class MissingLibraryTest {
  @Test
  void onlyAStudyThatNamesTheTreesIsRefused(@TempDir Path folder) throws Exception {
    Studies.market(folder, 1, 700, 1, 0);
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + folder.resolve("missing"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                MissingLibraryTest.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    String printed = new String(java.getInputStream().readAllBytes(), UTF_8);
    assertThat(java.waitFor()).as(printed).isZero();
    assertThat(printed)
        .contains("ran [ridge]", "The default heads leave out boosted-trees.", "opened [ridge]")
        .containsPattern("refused: .*boosted-trees cannot train here")
        .doesNotContain("\tat ");
    assertThat(folder.resolve("named/glad-store/cells")).doesNotExist();
  }

  public static void main(String[] args) {
    Path folder = Path.of(args[0]);
    String keys = "'target': 'realised-volatility', 'arms': ['har'], 'heads': ";
    RunResults results = GLAD.run(Studies.study(folder, keys + "null"), folder.resolve("default"));
    System.out.println("ran " + results.overview().heads() + results.notes());
    Study sealed =
        Studies.study(folder, keys + "null, 'split': {'folds': 1, 'reserve': '2002-05-01'}");
    System.out.println(
        "opened "
            + GLAD.runFinal(sealed, folder.resolve("final"), RunOptions.defaults())
                .overview()
                .heads());
    try {
      GLAD.run(Studies.study(folder, keys + "['ridge', 'boosted-trees']"), folder.resolve("named"));
    } catch (InputException refusal) {
      System.out.println("refused: " + refusal.getMessage());
    }
  }
}
