package glad.data.prices;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.NamedProvider;
import glad.api.read.Inspection;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.read.ReaderProvider;
import glad.api.read.Table;
import glad.data.layout.Head;
import glad.data.text.Cells;
import glad.data.text.DelimitedFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Price tables from any vendor, read by what their columns mean. */
public final class CsvPrices extends NamedProvider<CsvPrices.Config>
    implements ReaderProvider<CsvPrices.Config> {
  private static final int LONGEST_LINE = 1 << 20;

  /** On a tie the earlier wins: a comma may be a decimal mark, the others cannot. */
  private static final String SEPARATORS = "\t;|,";

  public record Config() {}

  public CsvPrices() {
    super(
        "csv",
        Config.class,
        "Prices in delimited text (.csv, .txt, .tsv), as vendors and spreadsheets write them");
  }

  @Override
  public Reader create(Config config) {
    return new TableReader();
  }

  private static final class TableReader implements Reader {
    @Override
    public boolean readsPrices(Path file) {
      return DelimitedFile.hasExtension(file, ".csv", ".txt", ".tsv", ".gz");
    }

    @Override
    public Prices prices(Path file, ReadOptions options) {
      return prices(split(file, options), options);
    }

    @Override
    public Inspection inspect(Path file, ReadOptions options) {
      return inspect(split(file, options), options);
    }

    @Override
    public Prices prices(Table table, ReadOptions options) {
      return new PriceFile(table, options).prices();
    }

    @Override
    public Inspection inspect(Table table, ReadOptions options) {
      return new PriceFile(table, options).inspect();
    }
  }

  /** The file, split at the separator that makes most of its first rows look like bars. */
  private static Table split(Path file, ReadOptions options) {
    Charset charset = charset(options.encoding());
    Table best = new DelimitedFile(file, charset, ',', false, LONGEST_LINE);
    int bestScore = 0;
    for (int i = 0; i < SEPARATORS.length(); i++) {
      for (boolean padded : new boolean[] {false, true}) {
        Table table = new DelimitedFile(file, charset, SEPARATORS.charAt(i), padded, LONGEST_LINE);
        int score = score(table, options);
        if (score > bestScore) {
          bestScore = score;
          best = table;
        }
      }
    }
    return best;
  }

  private static int score(Table table, ReadOptions options) {
    try {
      return new Head(table, options.dateFormat()).score();
    } catch (InputException wrongSplit) {
      // A fault that is not the split's comes up again when the chosen table is read.
      return 0;
    }
  }

  private static Charset charset(@Nullable String name) {
    try {
      return name == null ? StandardCharsets.UTF_8 : Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new ConfigException(
          "encoding",
          Cells.shown(String.valueOf(name))
              + " is not an encoding; try UTF-8, UTF-16LE, windows-1252 or GBK");
    }
  }
}
