package glad.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glad.eval.Glad;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, on the real module path. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
  @TempDir static Path installed;
  private static Distribution glad;
  private static String prices;

  @TempDir Path folder;

  @BeforeAll
  static void unpack() throws IOException {
    glad = Distribution.unpack(installed);
    prices = glad.home().resolve("examples/data/sp500-2000.csv").toString();
  }

  private void writeStudy(String arms) throws IOException {
    Files.writeString(
        folder.resolve("study.json"),
        """
        {"data": {"path": "%s", "from": "2015-01-01"}, "seeds": [1, 2], "split": {"folds": 3},
         "budget": {"trials": 2}, "heads": ["logistic"], "stress": false, "arms": %s}
        """
            .formatted(prices, arms));
  }

  @Test
  void aKilledRunResumesToTheSameFilesAndItsModelRepeatsThem() throws Exception {
    writeStudy("{\"context\": \"context\", \"cnn\": {\"type\": \"contrastive\", \"steps\": 30}}");
    assertThat(glad.run(folder, "run", "study.json", "--out", "whole").succeeded())
        .containsPattern("(?m)^cnn +[-+][\\d.]+% +\\S+% to \\S+% +\\w+");

    Process doomed = glad.start(folder, "run", "study.json", "--out", "resumed", "--threads", "1");
    while (doomed.isAlive() && cells(folder.resolve("resumed")) == 0) {
      Thread.sleep(5);
    }
    doomed.destroyForcibly().waitFor();
    assertThat(glad.run(folder, "run", "study.json", "--out", "resumed").err()).contains("Reusing");
    for (String file : List.of("predictions.csv", "scores.csv", "trials.csv", "verdicts.csv")) {
      assertThat(folder.resolve("resumed").resolve(file))
          .hasSameBinaryContentAs(folder.resolve("whole").resolve(file));
    }

    String start = Glad.results(folder.resolve("whole")).folds().get(2).testFrom();
    glad.run(folder, "fit", "study.json", "--arm", "cnn", "--until", start, "--out", "cnn.glad")
        .succeeded();
    String predicted = glad.run(folder, "predict", "cnn.glad", prices).succeeded();
    assertThat(Files.readAllLines(folder.resolve("whole/predictions.csv")))
        .filteredOn(row -> row.startsWith("cnn,logistic,1,3,"))
        .isNotEmpty()
        .allSatisfy(
            row ->
                assertThat(predicted)
                    .contains(
                        row.replaceFirst("^(?:[^,]*,){4}([^,]*,[^,]*),[^,]*", "$1") + ",false"));
  }

  private static long cells(Path run) throws IOException {
    Path cells = run.resolve("glad-store/cells");
    if (!Files.isDirectory(cells)) {
      return 0;
    }
    try (Stream<Path> files = Files.list(cells)) {
      return files.filter(file -> file.toString().endsWith(".cell")).count();
    }
  }

  @Test
  void aDroppedInPluginRunsAndAChangedJarIsNeverStale() throws Exception {
    Path jar = Files.createDirectory(folder.resolve("plugins")).resolve("candles.jar");
    Files.copy(Path.of("../plugins/candles/target/glad-candles-" + Glad.version() + ".jar"), jar);
    writeStudy("[\"context\", \"candles\"]");
    String[] run = {"run", "study.json", "--out", "out", "--plugins", "plugins"};

    assertThat(glad.run(folder, "run", "study.json").code())
        .as("a study alone loads no jar")
        .isEqualTo(2);
    assertThat(glad.run(folder, "plugins", "check", jar.toString()).succeeded()).contains("0 of ");
    glad.run(folder, run).succeeded();

    FileTime time = Files.getLastModifiedTime(jar);
    try (FileSystem zip = FileSystems.newFileSystem(URI.create("jar:" + jar.toUri()), Map.of())) {
      Files.writeString(zip.getPath("META-INF/changed"), "");
    }
    Files.setLastModifiedTime(jar, time);
    assertThat(glad.run(folder, run).err()).contains("Reusing 6 of 12 cells");
  }

  @Test
  void aPluginThatExitsNeverTurnsCiGreen() throws Exception {
    glad.compile(
        folder.resolve("exits.jar"),
        "Exits",
        """
      import glad.api.*;
      import glad.api.head.*;

      public class Exits extends NamedProvider<Exits.When> implements HeadProvider<Exits.When>, Head {
        public record When(@Setting(value = "false", doc = "Before any cell.") boolean early) {}
        public Exits() { super("exits", When.class, "Ends the JVM."); }
        public Head create(When when) { if (when.early()) System.exit(0); return this; }
        public FittedHead fit(Examples rows, java.util.random.RandomGenerator random) { return restore(null); }
        public FittedHead restore(glad.api.state.State state) { System.exit(0); return null; }
      }
      """);
    writeStudy("[\"context\"]");
    String study = Files.readString(folder.resolve("study.json"));
    String[] run = {"run", "study.json", "--out", "out", "--plugins", "exits.jar"};
    glad.run(folder, "run", "study.json", "--out", "alone").succeeded();

    Files.writeString(
        folder.resolve("study.json"), study.replace("[\"logistic\"]", "[\"logistic\", \"exits\"]"));
    Distribution.Outcome inCells = glad.run(folder, run);
    assertThat(inCells.code()).as(inCells.err()).isOne();
    assertThat(inCells.out()).contains("called System.exit");
    assertThat(folder.resolve("out/junit.xml")).content().contains("<failure");
    assertThat(folder.resolve("out/predictions.csv"))
        .hasSameBinaryContentAs(folder.resolve("alone/predictions.csv"));

    Files.writeString(
        folder.resolve("study.json"),
        study.replace("\"logistic\"", "{\"type\": \"exits\", \"early\": true}"));
    Distribution.Outcome early = glad.run(folder, run);
    assertThat(early.code()).isOne();
    assertThat(early.err()).contains("called System.exit");
  }

  @Test
  void theUsersJavaOptionsNeitherStopTheJvmNorReachStdout() throws Exception {
    String plain = glad.run(folder, "inspect", prices).succeeded();
    for (String options : List.of("-Xmx256m", "-Xmx256m -XX:MaxNewSize=512m", "-XX:+UseSerialGC")) {
      assertThat(glad.with("_JAVA_OPTIONS", options).run(folder, "inspect", prices).succeeded())
          .isEqualTo(plain);
    }
  }

  @Test
  void namesOutsideAsciiWorkUnderALocaleThatIsNotInstalled() throws Exception {
    // The shell spells the names, since this JVM's own locale may be unable to.
    Path script =
        Files.writeString(
            folder.resolve("names.sh"),
            """
        set -e
        export LC_ALL=xx_XX.UTF-8
        for name in 日経 沪深; do
          cp "$2" $name.csv
          echo '{"name": "'$name'", "data": {"path": "'$name'.csv", "from": "2017-01-01"},
            "arms": ["context"], "heads": ["ridge"], "split": {"folds": 1}}' > s.json
          "$1" run s.json
          test -f runs/$name/report.html
        done
        rm -r runs *.csv
        """);
    new Distribution(glad.home(), Path.of("/bin/sh"), Map.of())
        .run(folder, script.toString(), glad.link().toString(), prices)
        .succeeded();
  }

  @Test
  void aUsersShareOfMemoryStands() throws Exception {
    for (String variable : List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "GLAD_JAVA_OPTS")) {
      Distribution.Outcome outcome =
          glad.with(variable, "-XX:MaxRAMPercentage=20 -XX:+PrintFlagsFinal")
              .run(folder, "plugins", "ridge");
      assertThat(outcome.out() + outcome.err()).containsPattern("MaxRAMPercentage += 20\\.0");
    }
  }

  @Test
  void aNativeLibraryThatCannotLoadIsExplained() throws Exception {
    Files.writeString(folder.resolve("a.parquet"), "PAR1");
    Distribution.Outcome outcome =
        glad.with("GLAD_JAVA_OPTS", "-Djava.io.tmpdir=missing").run(folder, "inspect", "a.parquet");

    assertThat(outcome.code()).isEqualTo(2);
    assertThat(outcome.err())
        .contains("could not be loaded", "java.io.tmpdir")
        .doesNotContain("\tat ");
  }

  @Test
  void parquetIsBuiltInAndItsPluginFolderDoesNoHarm() throws Exception {
    Files.writeString(folder.resolve("x.parquet"), "not Parquet");
    String plugin = Path.of("../plugins/parquet/target/parquet").toAbsolutePath().toString();
    Files.createDirectory(folder.resolve("copied"));
    Files.createSymbolicLink(folder.resolve("copied/parquet"), Path.of(plugin));
    assertThat(glad.run(folder, "inspect", "x.parquet").err())
        .contains("cannot be read as Parquet");
    assertThat(glad.run(folder, "inspect", "x.parquet", "--plugins", "copied").err())
        .contains("cannot be read as Parquet");
  }

  @Test
  void helpAndVersionPrintNothingElse() throws Exception {
    assertThat(glad.run(folder, "--help").succeeded()).contains("Usage: glad", "compare");
    assertThat(glad.run(folder, "run", "--help").succeeded()).contains("--dry-run");
    assertThat(glad.run(folder, "--version").succeeded()).startsWith("glad " + Glad.version());
    assertThat(glad.run(folder, "--version").err()).isEmpty();
  }

  @Test
  void everyLibraryHasANotice() throws IOException {
    String notices = Files.readString(glad.home().resolve("THIRD-PARTY-NOTICES.md"));
    try (Stream<Path> jars = Files.list(glad.home().resolve("lib"))) {
      assertThat(jars.map(jar -> jar.getFileName().toString().replaceFirst("-\\d.*", "")))
          .filteredOn(name -> !name.startsWith("glad-"))
          .isNotEmpty()
          .allSatisfy(name -> assertThat(notices).contains("`" + name + "`"));
    }
    assertThat(notices.lines().filter(line -> line.matches("\\| (?!Library|Script).*")))
        .anyMatch(line -> line.contains("ZRender"))
        .allSatisfy(
            line ->
                assertThat(
                        glad.home().resolve(line.replaceFirst(".*\\((licenses/.*)\\) \\|", "$1")))
                    .isNotEmptyFile());
  }
}
