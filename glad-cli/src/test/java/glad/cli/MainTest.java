package glad.cli;

import static org.assertj.core.api.Assertions.assertThat;

import glad.cli.Distribution.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  @TempDir Path folder;

  private Outcome glad(String line) {
    return Outcome.of(line, folder);
  }

  @BeforeEach
  void writeAStudy() throws IOException {
    glad("synth --out ~/prices --symbols 1 --bars 700").succeeded();
    Files.writeString(
        folder.resolve("s.json"),
        """
        \uFEFF{"data": "prices", // as an editor on Windows saves it\r
         "arms": ["context"], "heads": ["logistic"], "split": {"folds": 2},\r
         "gates": [{"metric": "auc", "min": 0.99}]}
        """);
  }

  @Test
  void aFailedGateExitsWithOne() {
    Outcome outcome = glad("run ~/s.json --out ~/out");
    assertThat(outcome.code()).isOne();
    assertThat(outcome.out()).contains("FAIL context with logistic: auc at least 0.99");
    assertThat(folder.resolve("out/junit.xml")).content().contains("<failure");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void lookaheadRunsACommandWithNoShellAndATimeLimit() throws IOException {
    assertThat(glad("lookahead ~/prices -- cp {prices}/SYN0001.csv {out}").succeeded())
        .contains("5 of 5 columns stayed the same");
    Files.writeString(
        folder.resolve("size.sh"),
        "awk -F, -v n=$(cat $1/* | wc -l) '{print $1 \",\" (NR == 1 ? \"bars\" : n)}' $1/* >$2");
    Outcome leaking = glad("lookahead ~/prices -- sh ~/size.sh {prices} {out}");
    assertThat(leaking.code()).isOne();
    assertThat(leaking.out()).contains("LOOK-AHEAD \"bars\"");
    assertThat(glad("lookahead ~/prices -- cat {prices}/SYN0001.csv > {out}").err())
        .contains("the command exited with 1");
    Files.writeString(folder.resolve("slow.sh"), "sleep 60");
    Outcome slow = glad("lookahead ~/prices --timeout 0.2 -- sh ~/slow.sh {prices} {out}");
    assertThat(slow.code()).isEqualTo(2);
    assertThat(slow.err()).contains("time limit");
  }

  @Test
  void rowsAndTheAuditSayWhatWasLeftOut() throws IOException {
    glad("synth --out ~/two --symbols 2 --bars 700").succeeded();
    Files.writeString(
        folder.resolve("two/SYN0002.csv"),
        "2003-01-02,1,1,1,Dividend,1,1\n",
        StandardOpenOption.APPEND);
    for (String command : List.of("rows ~/s.json", "audit ~/s.json --out ~/out")) {
      assertThat(glad(command + " --data ~/two").err()).contains("Dividend");
    }
  }

  @Test
  void aDryRunWritesNothing() {
    assertThat(glad("run ~/s.json --out ~/out --dry-run").succeeded())
        .contains("Folds:", "Cells: 12", "Budget: 6");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void aComparisonCanBeADryRunToo() {
    assertThat(glad("compare ~/prices --out ~/out --dry-run").succeeded()).contains("Folds:");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void studiesOfDifferentNamesNeverShareADefaultFolder() throws IOException {
    Path runs = folder.resolve("runs");
    List<String> names =
        List.of("h<5", "h>5", "h 5", "..", "../..", "a".repeat(300), "a".repeat(301));
    List<Path> folders = new ArrayList<>();
    for (String name : names) {
      folders.add(Files.createDirectories(RunFlags.folderIn(runs, name)));
      Files.writeString(
          RunFlags.folderIn(runs, name).resolve("manifest.json"),
          "{\"study\": {\"name\": \"" + name + "\"}}");
    }
    assertThat(folders)
        .doesNotHaveDuplicates()
        .startsWith(runs.resolve("h_5"))
        .allMatch(each -> runs.equals(each.normalize().getParent()));
    assertThat(names.stream().map(name -> RunFlags.folderIn(runs, name))).isEqualTo(folders);
  }

  @Test
  void theReportIsRebuiltFromTheRunFolderAlone() throws IOException {
    glad("run ~/s.json --out ~/out");
    Path report = folder.resolve("out/report.html");
    String first = Files.readString(report);
    Files.delete(report);
    Files.move(folder.resolve("prices"), folder.resolve("gone"));
    glad("report ~/out").succeeded();
    assertThat(Files.readString(report).equals(first)).isTrue();
  }

  @Test
  void modelCommandsPrintCsv() {
    glad("fit ~/s.json --arm context --out ~/m.glad").succeeded();
    assertThat(glad("predict ~/m.glad ~/prices --latest").succeeded().lines())
        .hasSize(2)
        .first()
        .isEqualTo("symbol,time,predicted,score,probability,in_training,outside");
    assertThat(glad("embed ~/m.glad ~/prices").succeeded())
        .startsWith("symbol,time,volatility_1,volatility_5,")
        .hasLineCount(1 + 700 - 256);
    assertThat(glad("neighbors ~/m.glad ~/prices --count 3").succeeded())
        .startsWith("symbol,time,rank,")
        .hasLineCount(4);
  }

  @Test
  void aModelIsTheSameOnAnyNumberOfThreads() throws IOException {
    Files.writeString(
        folder.resolve("s.json"),
        """
      {"data": "prices", "heads": ["ridge"], "budget": {"trials": 2}, "arms": {"cnn":
        {"type": "contrastive", "steps": 2, "learningRate": {"choice": [0.01, 0.02]}}}}
      """);
    glad("fit ~/s.json --arm cnn --out ~/one.glad --threads 1").succeeded();
    glad("fit ~/s.json --arm cnn --out ~/three.glad --threads 3").succeeded();

    assertThat(folder.resolve("three.glad")).hasSameBinaryContentAs(folder.resolve("one.glad"));
  }

  @Test
  void pluginsListsAndExplains() {
    assertThat(glad("plugins").succeeded()).contains("shapelets", "fused", "rbf-svm");
    assertThat(glad("plugins logistic").succeeded()).contains("logUniform");
  }

  @ParameterizedTest
  @CsvSource({
    "run ~/none.json, none.json",
    "run ~/s.json --shard 3/2, shard 3/2",
    "run ~/s.json --threads 0, threads",
    "run ~/s.json --out ~/s.json, is a file",
    "compare ~/prices --target sideways, direction",
    "inspect ~/s.json, s.json",
    "predict ~/s.json ~/prices, s.json",
    "fit ~/s.json --arm cnn --out ~/m, context",
    "fit ~/s.json --arm context --out ~/s.json, not be overwritten",
    "report ~/prices, not a finished run folder",
    "merge ~/prices --out ~/out, not a finished shard",
    "plugins nothing, nothing",
    "rnu, rnu"
  })
  void badInputExitsWithTwoAndNoStackTrace(String line, String message) {
    Outcome outcome = glad(line);
    assertThat(outcome.code()).as(outcome.err()).isEqualTo(2);
    assertThat(outcome.err()).contains(message).doesNotContain("Exception", "\tat ");
    assertThat(outcome.out()).isEmpty();
  }
}
