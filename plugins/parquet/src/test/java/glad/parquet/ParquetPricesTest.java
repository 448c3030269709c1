package glad.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glad.api.InputException;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.series.Bars;
import glad.data.prices.CsvPrices;
import glad.data.synth.SyntheticMarket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParquetPricesTest {
  private static final Reader CSV = new CsvPrices().create(new CsvPrices.Config());
  private static final Reader READER = new ParquetPrices().create(new ParquetPrices.Config(CSV));

  @TempDir Path folder;

  @Test
  void givesTheBarsThatTheSameCsvGives() throws Exception {
    Path csv = new SyntheticMarket(1, 300, 1, 0, 0).write(folder).get(0);
    Path file = write("SYN0001.parquet", "FROM read_csv('" + csv + "') ORDER BY 1 DESC");
    assertThat(READER.readsPrices(file)).isTrue();
    assertThat(READER.prices(file, ReadOptions.NONE))
        .usingRecursiveComparison()
        .isEqualTo(CSV.prices(csv, ReadOptions.NONE));
  }

  @Test
  void readsInstantsSymbolsAndNulls() throws Exception {
    Path file =
        write(
            "panel.parquet",
            """
            FROM (VALUES ('A', 1.5, TIMESTAMPTZ '2024-01-02 09:30:00-05'),
              ('A', NULL, TIMESTAMPTZ '2024-01-02 09:31:00-05'),
              ('A', 1.6, TIMESTAMPTZ '2024-01-02 09:32:00-05')) t(ticker, "Close", __index_level_0__)
            """);
    assertThat(READER.inspect(file, ReadOptions.NONE).rows())
        .first()
        .isEqualTo(List.of("A", "2024-01-02T14:30:00Z", "", "", "", "1.5", ""));
    Prices prices = READER.prices(file, ReadOptions.NONE);
    assertThat(prices.notes()).singleElement().asString().contains("dropped: 1 (row 2)");
  }

  @Test
  void aFilesNameIsNeitherSqlNorAPattern() throws Exception {
    write("it's a.parquet", "SELECT DATE '2024-01-02' AS date, 1 AS close");
    Path file = write("it's [a].parquet", "SELECT DATE '2024-01-02' AS date, 2 AS close");
    Bars bars = READER.prices(file, ReadOptions.NONE).stretches().get(0);
    assertThat(bars.close()).containsExactly(2);
    assertThat(bars.symbol()).isEqualTo("it's [a]");
  }

  @Test
  void refusesAFileThatIsNotParquet() throws IOException {
    Path file = Files.writeString(folder.resolve("x.parquet"), "date,close\n2024-01-02,1\n");
    assertThatThrownBy(() -> READER.prices(file, ReadOptions.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("x.parquet: cannot be read as Parquet");
  }

  @Test
  void neverFetchesExtensions() throws SQLException {
    try (Connection database = ParquetTable.connect();
        Statement statement = database.createStatement();
        ResultSet on =
            statement.executeQuery(
                "SELECT current_setting('autoinstall_known_extensions')"
                    + " OR current_setting('autoload_known_extensions')")) {
      assertThat(on.next()).isTrue();
      assertThat(on.getBoolean(1)).isFalse();
    }
  }

  private Path write(String name, String query) throws SQLException, IOException {
    Path scratch = folder.resolve("scratch");
    try (Connection database = ParquetTable.connect();
        Statement statement = database.createStatement()) {
      statement.execute("COPY (" + query + ") TO '" + scratch + "' (FORMAT parquet)");
    }
    return Files.move(scratch, folder.resolve(name));
  }
}
