package glad.all;

import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static glad.all.Studies.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.eval.Progress;
import glad.eval.RunOptions;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a rerun reuses, what it must not, and what a run leaves alone. */
class ResumeTest {
  @TempDir Path folder;
  private Path prices;
  private Path out;

  @BeforeEach
  void writePrices() {
    prices = market(folder, 1, 700, 1, 0).get(0);
    out = folder.resolve("out");
  }

  private RunResults run(String keys) {
    return Faulty.GLAD.run(study(folder, keys), out);
  }

  private int computed(String keys) {
    RunResults.Provenance provenance = run(keys).provenance();
    return provenance.cells() - provenance.cellsReused();
  }

  @Test
  void onlyNewOrChangedCellsAreComputed() {
    assertThat(computed("")).isEqualTo(4);
    assertThat(computed("")).isZero();
    assertThat(computed("'arms': {'renamed': 'context'}")).isZero();
    assertThat(computed("'arms': ['context', 'raw']"))
        .as("raw, and what it adds, on two folds")
        .isEqualTo(4);
    assertThat(computed("'heads': [{'type': 'logistic', 'c': 0.5}]")).isEqualTo(2);
    assertThat(computed("'heads': [{'type': 'logistic', 'c': 0.6}]")).isEqualTo(2);
  }

  @Test
  void anEncoderIsFittedOnceForAllItsHeadsAndFusions() {
    int before = Faulty.FITS.get();
    run(
        "'heads': ['logistic', 'ridge'], 'arms': {'a': 'faulty', 'b': {'type': 'fused', 'of': ['a', 'context']}}");
    assertThat(Faulty.FITS.get() - before).as("one per fold").isEqualTo(2);
  }

  @Test
  void onePriceChangedWithSizeAndTimeKeptIsNoticed() throws IOException {
    run("");
    Map<String, String> before = tables(out);
    FileTime time = Files.getLastModifiedTime(prices);
    long size = Files.size(prices);
    int[] row = {0};
    Studies.edit(
        prices,
        cells -> {
          if (++row[0] == 300) {
            cells[6] = (cells[6].charAt(0) == '9' ? "1" : "9") + cells[6].substring(1);
          }
          return cells;
        });
    Files.setLastModifiedTime(prices, time);

    assertThat(Files.size(prices)).isEqualTo(size);
    assertThat(computed("")).isEqualTo(4);
    assertThat(tables(out)).isNotEqualTo(before);
  }

  @Test
  void aDamagedCellIsComputedAgain() throws IOException {
    run("");
    Map<String, String> before = tables(out);
    try (Stream<Path> cells = Files.list(out.resolve("glad-store/cells"))) {
      Path cell = cells.findFirst().orElseThrow();
      byte[] bytes = Files.readAllBytes(cell);
      bytes[bytes.length - 9] ^= 1;
      Files.write(cell, bytes);
    }
    assertThat(computed("")).isOne();
    assertThat(tables(out)).isEqualTo(before);
  }

  @Test
  void otherPeoplesFilesAreNeverReplaced() throws IOException {
    Path theirs = Files.writeString(Files.createDirectories(out).resolve("summary.md"), "mine");
    assertThatThrownBy(() -> run(""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("summary.md");
    assertThat(theirs).hasContent("mine");

    Path moved = Files.move(theirs, out.resolve("notes.md"));
    run("'stress': true");
    run("");
    assertThat(moved).hasContent("mine");
    assertThat(out.resolve("stress.csv")).as("our own outdated table").doesNotExist();
  }

  @Test
  void anEditedStudyCopyIsKept() throws IOException {
    Faulty.GLAD.compare(study(folder, ""), out, RunOptions.defaults());
    Faulty.GLAD.compare(study(folder, "'seeds': [2]"), out, RunOptions.defaults());
    Path copy = out.resolve("study.json");
    String edited = Files.readString(copy) + "// mine";
    Files.writeString(copy, edited);

    assertThatThrownBy(() -> Faulty.GLAD.compare(study(folder, ""), out, RunOptions.defaults()))
        .hasMessageContaining("has your edits");
    assertThat(copy).hasContent(edited);
  }

  @Test
  void aSecondRunOnAFolderInUseRefuses() {
    List<Throwable> refusals = new ArrayList<>();
    Progress intruder =
        new Progress() {
          @Override
          public void advance(int done, int total, double share) {
            refusals.add(org.assertj.core.api.Assertions.catchThrowable(() -> run("")));
          }
        };
    assertThat(
            Faulty.GLAD
                .run(study(folder, ""), out, RunOptions.defaults().withProgress(intruder))
                .passed())
        .isTrue();
    assertThat(refusals)
        .isNotEmpty()
        .allSatisfy(e -> assertThat(e).hasMessageContaining("in use by another run"));
  }

  @ParameterizedTest
  @CsvSource({
    "throw, broken on purpose",
    "create, broken at birth",
    "nan, non-finite",
    "shape, embeddings of width"
  })
  void aBrokenPluginFailsOnlyItsOwnCells(String fault, String cause) throws IOException {
    RunResults results =
        run("'arms': {'context': 'context', 'bad': {'type': 'faulty', 'fault': '" + fault + "'}}");

    assertThat(results.passed()).isFalse();
    assertThat(results.failures())
        .hasSize(2)
        .allSatisfy(
            failure ->
                assertThat(failure.arm() + failure.message())
                    .startsWith("bad")
                    .contains("faulty", cause));
    assertThat(tables(out).get("predictions.csv")).contains("context,").doesNotContain("bad,");
    assertThat(results.verdicts())
        .filteredOn(v -> v.arm().equals("bad"))
        .hasSize(2)
        .allMatch(v -> v.p() == 1);
  }

  @Test
  void aFailedTrialCountsAgainstTheBudget() {
    RunResults results =
        run("'arms': {'a': {'type': 'faulty', 'fault': {'choice': ['none', 'nan']}}}");
    assertThat(results.passed()).isTrue();
    assertThat(Studies.table(out.resolve("trials.csv")))
        .filteredOn(row -> row.get("arm").equals("a") && row.get("fold").equals("1"))
        .extracting(row -> row.get("status").replaceAll(":.*", ""))
        .containsExactlyInAnyOrder("ok", "failed");
  }
}
