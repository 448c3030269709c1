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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
  void partsAndPartitionsAreOneTable() throws Exception {
    String day = "SELECT DATE '2024-01-0%d' AS date, 1 AS close";
    write("AAPL/part-0.parquet", day.formatted(2));
    write("AAPL/part-1.parquet", day.formatted(3));
    write("all/symbol=000001/year=2024/a.parquet", day.formatted(2));
    write("all/symbol=000002/year=2024/a.parquet", day.formatted(2));
    write("stocks/000001.parquet", day.formatted(2));
    assertThat(READER.readsFolder(folder.resolve("stocks"))).isFalse();
    assertThat(List.of("AAPL", "all"))
        .map(folder::resolve)
        .allMatch(READER::readsFolder)
        .flatMap(
            table ->
                READER.prices(table, ReadOptions.NONE).stretches().stream()
                    .map(bars -> bars.symbol() + " " + bars.size())
                    .toList())
        .containsExactly("AAPL 2", "000001 1", "000002 1");
  }

  @Test
  void foldersAboveATableAreNoneOfItsColumns() throws Exception {
    write(
        "symbol=all/p.parquet/year=2024/part-0.parquet",
        "SELECT DATE '2024-01-02' AS date, 'A' AS symbol, 1 AS close");
    write(
        "date=2024-06-30/ticker=X/B.parquet/part-0.parquet",
        "SELECT DATE '2024-01-02' AS date, 1 AS close");
    assertThat(List.of("symbol=all/p.parquet", "date=2024-06-30/ticker=X/B.parquet"))
        .map(
            table ->
                READER.inspect(folder.resolve(table), ReadOptions.NONE).rows().iterator().next())
        .map(row -> row.get(0) + " " + row.get(1))
        .containsExactly("A 2024-01-02", "B 2024-01-02");
  }

  @Test
  void aDeltaTableIsRefused() throws Exception {
    write("t/part-0.parquet", "SELECT DATE '2024-01-02' AS date, 1 AS close");
    Files.createDirectory(folder.resolve("t/_delta_log"));
    assertThatThrownBy(() -> READER.readsFolder(folder.resolve("t"))).hasMessageContaining("Delta");
  }

  @Test
  void aPlatformWithoutDuckDbIsNamed() {
    ParquetTable.requirePlatform("Mac OS X", "aarch64");
    assertThatThrownBy(() -> ParquetTable.requirePlatform("Mac OS X", "x86_64"))
        .hasMessageContainingAll("Mac OS X (x86_64)", "CSV");
  }

  /** The counts and first days are those that pandas gives. */
  @ParameterizedTest
  @CsvSource({
    "period[D], 10959, 2000-01-03",
    "period[B], 7827, 2000-01-03",
    "period[W-SUN], 1567, 2000-01-03",
    "period[W-FRI], 1566, 2000-01-01",
    "period[M], 360, 2000-01-01",
    "period[Q-MAR], 123, 2000-01-01",
    "period[Y-DEC], 30, 2000-01-01",
    "period[h], 263017, 2000-01-03T01:00:00",
    "datetime64[ns], 'TIMESTAMPTZ ''2000-01-02 11:00:00Z''', 2000-01-03T00:00:00+13:00",
    "datetime64[ns], 'TIMESTAMPTZ_NS ''2000-01-02 11:00:00Z''', 2000-01-03T00:00:00+13:00"
  })
  void aPandasIndexIsReadAsPandasMeantIt(String type, String value, String time) throws Exception {
    String metadata =
        "{'columns': [{'field_name': '__index_level_0__', 'numpy_type': '%s', 'metadata': {'timezone': 'Pacific/Auckland'}}]}"
            .formatted(type)
            .replace('\'', '"');
    Path file =
        write(
            "x.parquet",
            "SELECT 4000 AS open, 4001 AS close, " + value + " AS __index_level_0__",
            ", KV_METADATA {pandas: '" + metadata + "'}");
    assertThat(READER.inspect(file, ReadOptions.NONE).rows())
        .containsExactly(List.of("x", time, "4000", "", "", "4001", ""));
  }

  @Test
  void aLargeTableIsStreamedWhole() throws Exception {
    Path file =
        write(
            "x.parquet",
            "SELECT DATE '1850-01-01' + i::INTEGER AS date, 1 AS close FROM range(60000) t(i)");
    assertThat(READER.prices(file, ReadOptions.NONE).stretches())
        .extracting(Bars::size)
        .containsExactly(60_000);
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
    return write(name, query, "");
  }

  private Path write(String name, String query, String options) throws SQLException, IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Path scratch = folder.resolve("scratch");
    try (Connection database = ParquetTable.connect();
        Statement statement = database.createStatement()) {
      statement.execute(
          "COPY (" + query + ") TO '" + scratch + "' (FORMAT parquet" + options + ")");
    }
    return Files.move(scratch, folder.resolve(name));
  }
}
