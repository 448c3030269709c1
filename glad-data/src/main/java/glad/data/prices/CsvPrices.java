package glad.data.prices;

import glad.api.NamedProvider;
import glad.api.read.DatedTable;
import glad.api.read.Inspection;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.read.ReaderProvider;
import glad.api.read.Table;
import glad.data.layout.FirstRows;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Price tables from any vendor, read by what their columns mean. */
public final class CsvPrices extends NamedProvider<CsvPrices.Config>
    implements ReaderProvider<CsvPrices.Config> {
  public record Config() {}

  public CsvPrices() {
    super(
        "csv",
        Config.class,
        "Prices in delimited text (.csv, .txt, .tsv; also in .gz or .zip) and workbooks (.xlsx)");
  }

  @Override
  public Reader create(Config config) {
    return new TableReader();
  }

  private static final class TableReader implements Reader {
    @Override
    public boolean readsPrices(Path file) {
      return PriceTables.takes(file);
    }

    @Override
    public Prices prices(Path file, ReadOptions options) {
      return PriceTables.read(file, options, parts -> new Bundle(parts, options).prices());
    }

    @Override
    public Inspection inspect(Path file, ReadOptions options) {
      return PriceTables.read(file, options, parts -> new Bundle(parts, options).inspect());
    }

    @Override
    public void dated(Path file, ReadOptions options, Consumer<DatedTable> reading) {
      PriceTables.read(
          file,
          options,
          parts -> {
            boolean several = options.panel() || parts.size() > 1;
            parts.forEach(
                part -> reading.accept(new DatedFile(part.head().get(), options, several)));
            return parts;
          });
    }

    @Override
    public DatedTable dated(Table table, ReadOptions options) {
      return new DatedFile(new FirstRows(table, options.dateFormat()), options, options.panel());
    }

    @Override
    public Prices prices(Table table, ReadOptions options) {
      return new PriceFile(new FirstRows(table, options.dateFormat()), options).prices();
    }

    @Override
    public Inspection inspect(Table table, ReadOptions options) {
      return new PriceFile(new FirstRows(table, options.dateFormat()), options).inspect();
    }
  }
}
