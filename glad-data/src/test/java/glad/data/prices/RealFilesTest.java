package glad.data.prices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.series.Bars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledIfEnvironmentVariable(named = "GLAD_DATA", matches = ".+")
class RealFilesTest {
  private static final Reader READER = new CsvPrices().create(new CsvPrices.Config());

  /** Rows that copy the one before. */
  private static final Map<String, Integer> HALTS =
      Map.of("nikkei225.csv", 1, "hangseng.csv", 2, "sp500.csv", 2);

  static List<String> expected() throws IOException {
    List<String> lines = Files.readAllLines(data("vendor-formats/expected.csv"));
    return lines.subList(1, lines.size());
  }

  @ParameterizedTest
  @MethodSource("expected")
  void aVendorsFileNeedsNoOptions(String line) {
    String[] want = line.split(",", -1);
    Path file = data("vendor-formats/" + want[0]);
    List<List<String>> rows = new ArrayList<>();
    READER.inspect(file, ReadOptions.NONE).rows().forEach(rows::add);
    rows.removeIf(row -> !want[1].isEmpty() && !row.get(0).equals(want[1]));
    assertThat(rows).hasSize(Integer.parseInt(want[2]));
    assertThat(rows.get(0)).element(1).isEqualTo(want[4]);
    assertThat(rows.get(0)).element(5).isEqualTo(want[6]);
    assertThat(rows.get(rows.size() - 1))
        .endsWith(want[5], want[9], want[10], want[11], want[7], want[8]);
    if (want[0].equals("nse_india.csv")) {
      assertThatThrownBy(() -> READER.prices(file, ReadOptions.NONE))
          .hasMessageContaining("\"date\": \"2024-10-28\", \"ratio\": 2}");
    } else {
      List<String> notes = READER.prices(file, ReadOptions.NONE).notes();
      assertThat(notes.stream().anyMatch(note -> note.contains("close, dropped: " + want[3] + " ")))
          .isEqualTo(!want[3].equals("0"));
    }
  }

  @Test
  void dailyHistoriesLoadUnbroken() throws IOException {
    for (String folder : List.of("indices", "stocks")) {
      try (Stream<Path> files = Files.list(data(folder))) {
        for (Path file : files.toList()) {
          int halts = HALTS.getOrDefault(file.getFileName().toString(), 0);
          assertThat(READER.prices(file, ReadOptions.NONE).stretches().stream().map(Bars::size))
              .as(file.toString())
              .containsExactly(Files.readAllLines(file).size() - 1 - halts);
        }
      }
    }
  }

  @Test
  void hourlyBarsBreakOnlyAtTheirHole() {
    List<Bars> stretches =
        READER.prices(data("intraday/EURUSD_1h.csv"), ReadOptions.NONE).stretches();
    assertThat(stretches).hasSize(2);
    assertThat(stretches.get(0).size() + stretches.get(1).size()).isEqualTo(65_000);
  }

  private static Path data(String name) {
    return Path.of(System.getenv("GLAD_DATA"), name);
  }
}
