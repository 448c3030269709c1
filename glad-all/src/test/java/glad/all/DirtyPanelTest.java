package glad.all;

import static glad.all.Studies.GLAD;
import static glad.all.Studies.market;
import static glad.all.Studies.rows;
import static glad.all.Studies.study;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.read.Finding;
import glad.api.read.Prices;
import glad.api.series.Bars;
import glad.eval.RunOptions;
import glad.eval.Study;
import glad.eval.result.RunResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DirtyPanelTest {
  @TempDir Path folder;

  @Test
  void aPanelSurvivesItsWorstFilesWhateverTheThreads() throws IOException {
    List<Path> files = market(folder, 3, 500, 1, 0);
    String date = quarterPricesFrom(files.get(0), 300);
    for (int i = 0; i < 30; i++) {
      Files.writeString(
          folder.resolve("prices/BAD" + i + ".csv"), "<html>Too many requests</html>");
      Files.writeString(
          folder.resolve("prices/NEW" + i + ".csv"), "Date,Close\n2001-01-02,1\n2001-01-03,");
    }
    Study study = study(folder, "'budget': {'trials': 1}");
    RunResults results =
        GLAD.run(study, folder.resolve("one"), RunOptions.defaults().withThreads(1));
    GLAD.run(study, folder.resolve("four"), RunOptions.defaults().withThreads(4));

    assertThat(Studies.tables(folder.resolve("four")))
        .isEqualTo(Studies.tables(folder.resolve("one")));
    assertThat(results.overview().symbols()).hasSize(3);
    Path table = folder.resolve("one/data_quality.csv");
    assertThat(rows(table, "kind", "suspected-split"))
        .singleElement()
        .satisfies(
            row -> assertThat(row).containsEntry("symbol", "SYN0001").containsEntry("time", date));
    assertThat(rows(table, "symbol", "BAD7", "action", "left-out")).hasSize(1);
    assertThat(results.dataQuality().counts())
        .extracting(it -> List.of(it.kind(), it.action(), it.symbols(), it.findings(), it.bars()))
        .contains(
            List.of("unreadable", "left-out", 30, 30, 0L),
            List.of("unused", "left-out", 30, 30, 0L));
    assertThat(GLAD.outline(study))
        .hasSizeLessThan(25)
        .anyMatch(line -> line.contains("27 more left out"));
    assertThat(GLAD.inspect(study).summary())
        .anyMatch(line -> line.contains("SYN0001") && line.contains(date));
    assertThatThrownBy(() -> GLAD.prices(files.get(0))).hasMessageContaining("suspected split");
  }

  @Test
  void aMistakeOfTheUsersStillStopsTheStudy() throws IOException {
    Path file = market(folder, 2, 50, 1, 0).get(0);
    assertThatThrownBy(() -> GLAD.prices(Study.of(file, folder.resolve("typo.csv"))))
        .hasMessageContaining("typo.csv: no such file");
    assertThatThrownBy(
            () -> GLAD.prices(Study.of(file.getParent()).withData("channels", List.of("size"))))
        .hasMessageContaining("no column \"size\"");
    Path empty =
        Files.writeString(
            folder.resolve("empty.csv"), "Date,Close,size\n2024-01-02,1,\n2024-01-03,1,NaN");
    assertThatThrownBy(() -> GLAD.prices(Study.of(empty).withData("channels", List.of("size"))))
        .hasMessageContaining("\"size\" is empty in every row");
  }

  @Test
  void aCopyOrAnOddClockIsLeftOutAndTwoHistoriesOfOneSymbolAreRefused() throws IOException {
    List<Path> files = market(folder, 3, 50, 1, 0);
    Path prices = folder.resolve("prices");
    Path copy = Files.copy(files.get(0), prices.resolve("SYN0001.txt"));
    Files.writeString(
        prices.resolve("HOURLY.csv"), "Date,Close\n2024-01-02 10:00,1\n2024-01-02 11:00,1");
    Prices read = GLAD.prices(prices);
    assertThat(read.stretches())
        .extracting(Bars::symbol)
        .containsExactly("SYN0001", "SYN0002", "SYN0003");
    assertThat(read.findings()).extracting(Finding::symbol).containsExactly("HOURLY", "SYN0001");
    Files.write(copy, Files.readAllBytes(files.get(1)));
    assertThatThrownBy(() -> GLAD.prices(prices)).hasMessageContaining("both hold the symbol");
  }

  @Test
  void oneWeeklyFileAmongDailyOnesIsSkipped() throws IOException {
    Studies.keepEveryFifthBar(market(folder, 4, 1500, 1, 0).get(0));
    assertThat(GLAD.outline(study(folder, "")))
        .contains("Skipped SYN0001: its bars are 7-day, where most symbols' are 1-day.");
  }

  /** Returns the date of the first bar changed. */
  private static String quarterPricesFrom(Path file, int first) throws IOException {
    AtomicInteger bar = new AtomicInteger();
    Studies.edit(
        file,
        cells -> {
          for (int column = bar.getAndIncrement() < first ? 6 : 1; column < 6; column++) {
            cells[column] = Double.toString(Double.parseDouble(cells[column]) / 4);
          }
          return cells;
        });
    return Files.readAllLines(file).get(first + 1).substring(0, 10);
  }
}
