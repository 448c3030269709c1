package glad.parquet;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.read.DatedTable;
import glad.api.read.Inspection;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.read.ReaderProvider;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Prices in Parquet files. Only the container is read here; another reader gives it meaning. */
public final class ParquetPrices extends NamedProvider<ParquetPrices.Config>
    implements ReaderProvider<ParquetPrices.Config> {
  public record Config(
      @Setting(value = "'csv'", doc = "the reader that finds the columns and cleans the bars")
          Reader table) {}

  public ParquetPrices() {
    super(
        "parquet",
        Config.class,
        "Prices in Parquet files and partitioned folders, with the column names and cleaning of csv");
  }

  @Override
  public Reader create(Config config) {
    return new ParquetReader(config.table());
  }

  private record ParquetReader(Reader tables) implements Reader {
    @Override
    public boolean readsPrices(Path file) {
      return PartFiles.hasEnding(file);
    }

    @Override
    public boolean readsFolder(Path folder) {
      return PartFiles.formOneTable(folder);
    }

    @Override
    public Prices prices(Path file, ReadOptions options) {
      return tables.prices(new ParquetTable(file), options);
    }

    @Override
    public void dated(Path file, ReadOptions options, Consumer<DatedTable> reading) {
      reading.accept(tables.dated(new ParquetTable(file), options));
    }

    @Override
    public Inspection inspect(Path file, ReadOptions options) {
      return tables.inspect(new ParquetTable(file), options);
    }
  }
}
