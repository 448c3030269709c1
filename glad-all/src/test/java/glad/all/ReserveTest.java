package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.cells;
import static glad.all.Studies.market;
import static glad.all.Studies.study;
import static glad.all.Studies.table;
import static glad.all.Studies.tables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.model.FitRequest;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sealed period, and the rows that a model elsewhere may learn from. */
class ReserveTest {
  private static final String RESERVE = "2002-10-01";
  private static final String KEYS =
      "'target': 'volatility', 'split': {'folds': 2, 'reserve': '" + RESERVE + "'}";

  @TempDir Path folder;
  private List<Path> files;
  private Study study;
  private Path out;

  @BeforeEach
  void write() {
    files = market(folder, 2, 900, 1, 0);
    study = study(folder, KEYS);
    out = folder.resolve("out");
  }

  private void rewriteTheReserve() throws IOException {
    Random random = new Random(1);
    for (Path file : files) {
      Studies.edit(
          file,
          row -> {
            double factor = 1 + 0.02 * random.nextDouble();
            for (int cell = 1; cell < 6 && row[0].compareTo(RESERVE) >= 0; cell++) {
              row[cell] = "" + Double.parseDouble(row[cell]) * factor;
            }
            return row;
          });
    }
  }

  @Test
  void noSealedBarChangesAnythingUntilTheFinalRun() throws IOException {
    assertThat(GLAD.run(study, out).headline()).contains("has not been opened");
    Map<String, String> before = tables(out);
    GLAD.runFinal(study, folder.resolve("final"), RunOptions.defaults());
    rewriteTheReserve();

    GLAD.run(study, folder.resolve("again"));
    assertThat(tables(folder.resolve("again"))).isEqualTo(before);

    assertThat(GLAD.fit(study, FitRequest.of("context")).info().outcomesTo()).isLessThan(RESERVE);

    GLAD.runFinal(study, out, RunOptions.defaults());
    assertThat(cells(out.resolve("predictions.csv"), "context", "time"))
        .startsWith(RESERVE)
        .allMatch(time -> time.compareTo(RESERVE) >= 0);
    assertThat(tables(out).get("scores.csv"))
        .isNotEqualTo(tables(folder.resolve("final")).get("scores.csv"));
  }

  @Test
  void aBrokenSealedRowCostsItsSymbolNothing() throws IOException {
    GLAD.run(study, out);
    Studies.edit(
        files.get(0),
        row ->
            switch (row[0]) {
              case RESERVE -> new String[] {row[0], "1", "1", "1", "oops", "1", "1"};
              case "2002-10-02" -> new String[] {row[0], "1", "1", "1", "1", "1", "1", "1", "1"};
              default -> row;
            });
    GLAD.run(study, folder.resolve("again"));
    assertThat(tables(folder.resolve("again"))).isEqualTo(tables(out));
  }

  @Test
  void theFinalRowsHoldNoOutcomeThatReachesIntoTheReserve() {
    StringWriter rows = new StringWriter();
    GLAD.finalRows(
        study(
            folder,
            "'split': {'start': '2002-01-01', 'every': 'P3M', 'reserve': '" + RESERVE + "'}"),
        rows);
    assertThat(rows.toString().lines())
        .filteredOn(row -> row.contains(",2002-09-30,"))
        .isNotEmpty()
        .allMatch(row -> row.endsWith(","));
  }

  @Test
  void everyOpeningIsRecordedAndCounted() {
    assertThat(GLAD.runFinal(study, out, RunOptions.defaults()).headline())
        .contains("opened 1 time in");
    GLAD.runFinal(study, out, RunOptions.defaults());
    GLAD.runFinal(study.with("window", 16), out, RunOptions.defaults());
    assertThat(GLAD.run(study, out).headline()).contains("opened 3 times", "2 different studies");
    assertThat(table(out.resolve("openings.csv")))
        .extracting(row -> row.get("opening"))
        .containsExactly("1", "2", "3");
  }

  @Test
  void datesThatAFolderHasScoredCannotBeSealedAfterwards() {
    GLAD.run(study(folder, "'target': 'volatility'"), out);
    GLAD.run(study, out);
    assertThat(GLAD.run(study, out).headline())
        .contains("was already scored up to 2003-06", "no longer a clean test")
        .doesNotContain("has not been opened");
  }

  @Test
  void aRenamedStudyOfTheSamePricesKeepsTheCount() {
    GLAD.runFinal(study, out, RunOptions.defaults());
    Study copy = study.with("name", "copy").with("window", 16);
    assertThat(GLAD.runFinal(copy, folder.resolve("copy"), RunOptions.defaults()).headline())
        .contains("opened 2 times", "2 different studies");
    market(folder.resolve("else"), 2, 900, 2, 0);
    assertThat(
            GLAD.run(study(folder, KEYS, "'data': 'else/prices'"), folder.resolve("other"))
                .headline())
        .contains("has not been opened");
  }

  @Test
  void onlyTheFinalRunOpensAReserve() {
    assertThatThrownBy(
            () ->
                GLAD.run(
                    study(folder, "'split': {'start': '2002-10-01', 'reserve': '2002-10-01'}"),
                    out))
        .hasMessageContaining("--final");
    assertThatThrownBy(() -> GLAD.runFinal(study(folder, ""), out, RunOptions.defaults()))
        .hasMessageContaining("/split/reserve");
    assertThatThrownBy(
            () ->
                GLAD.runFinal(
                    study(folder, "'split': {'reserve': '2030-01-01'}"),
                    out,
                    RunOptions.defaults()))
        .hasMessageContaining("nothing to open");
    assertThat(out).doesNotExist();
  }

  @Test
  void theRowsAreThoseOfTheRun() {
    RunResults results = GLAD.run(study, out);
    StringWriter text = new StringWriter();
    GLAD.rows(study, text);
    List<String> rows = text.toString().lines().toList();
    assertThat(rows).first().isEqualTo("fold,role,symbol,time,outcome");
    assertThat(
            rows.stream()
                .filter(row -> row.contains(",test,"))
                .map(row -> row.replace(",test", "")))
        .containsExactlyElementsOf(
            cells(out.resolve("predictions.csv"), "context", "fold,symbol,time,actual"));
    for (RunResults.FoldDates fold : results.folds()) {
      assertThat(rows)
          .filteredOn(row -> row.startsWith(fold.fold() + ",train,"))
          .hasSize(fold.trainRows());
      assertThat(rows)
          .filteredOn(row -> row.startsWith(fold.fold() + ",validation,"))
          .hasSize(fold.validationRows());
    }

    StringWriter opened = new StringWriter();
    GLAD.finalRows(study, opened);
    assertThat(opened.toString().lines())
        .filteredOn(row -> row.contains(",test,"))
        .isNotEmpty()
        .allMatch(row -> row.endsWith(","));
  }
}
