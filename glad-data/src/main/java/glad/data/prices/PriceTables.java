package glad.data.prices;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.read.ReadOptions;
import glad.api.read.Table;
import glad.data.file.Archive;
import glad.data.file.DelimitedFile;
import glad.data.file.FileNames;
import glad.data.file.Source;
import glad.data.file.Workbook;
import glad.data.layout.FirstRows;
import glad.data.text.Cells;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the tables in a file: itself, the texts of an archive, or the sheets of a workbook. */
final class PriceTables {
  private static final int LONGEST_LINE = 1 << 20;

  /** On a tie the earlier wins: a comma may be a decimal mark, the others cannot. */
  private static final String SEPARATORS = "\t;|,";

  /** One table, which is not read until its head is asked for. */
  record Part(Path name, Supplier<FirstRows> head) {}

  private PriceTables() {}

  static boolean takes(Path file) {
    return FileNames.isText(String.valueOf(file.getFileName()))
        || (FileNames.hasExtension(file, ".gz", ".zip", ".xlsx")
            && !FileNames.hasExtension(file, ".tar.gz"));
  }

  /** Hands the file's tables, of which there is at least one, to a reading while it is open. */
  static <T> T read(Path file, ReadOptions options, Function<List<Part>, T> reading) {
    try {
      if (FileNames.hasExtension(file, ".zip")) {
        try (Archive archive = Archive.open(file, charset(options.encoding()))) {
          return reading.apply(archive.texts().stream().map(text -> part(text, options)).toList());
        }
      }
      if (FileNames.hasExtension(file, ".xlsx")) {
        try (Workbook book = new Workbook(file)) {
          return reading.apply(sheets(book, options));
        }
      }
      return reading.apply(List.of(part(Source.of(file), options)));
    } catch (IOException e) {
      throw new InputException(file + ": cannot be read (" + e.getMessage() + ")", e);
    }
  }

  /** The sheets that hold bars. A lone one is named after the workbook. */
  private static List<Part> sheets(Workbook book, ReadOptions options) throws IOException {
    Function<Table, Part> part =
        sheet -> new Part(sheet.file(), () -> new FirstRows(sheet, options.dateFormat()));
    List<Table> all = book.sheets();
    if (all.isEmpty()) {
      throw new IOException("it has no visible sheet");
    }
    List<Table> priced =
        all.stream().filter(sheet -> part.apply(sheet).head().get().hasBars()).toList();
    return priced.size() > 1
        ? priced.stream().map(part).toList()
        : List.of(part.apply(book.asWhole(priced.isEmpty() ? all.get(0) : priced.get(0))));
  }

  private static Part part(Source text, ReadOptions options) {
    return new Part(text.name(), () -> split(text, options));
  }

  /** The text, split at the separator that makes most of its first rows look like bars. */
  private static FirstRows split(Source text, ReadOptions options) {
    Charset charset = charset(options.encoding());
    Table commas = new DelimitedFile(text, charset, ',', false, LONGEST_LINE);
    FirstRows plain = headOrNull(commas, options);
    if (plain != null && plain.hasBars() && !plain.holdsAnyOf("\t;|\"")) {
      return plain;
    }
    FirstRows best = null;
    int bestScore = 0;
    for (int i = 0; i < SEPARATORS.length(); i++) {
      for (boolean padded : new boolean[] {false, true}) {
        Table table = new DelimitedFile(text, charset, SEPARATORS.charAt(i), padded, LONGEST_LINE);
        FirstRows head = headOrNull(table, options);
        int score = head == null ? 0 : head.score();
        if (score > bestScore) {
          bestScore = score;
          best = head;
        }
      }
    }
    return best != null ? best : new FirstRows(commas, options.dateFormat());
  }

  private static @Nullable FirstRows headOrNull(Table table, ReadOptions options) {
    try {
      return new FirstRows(table, options.dateFormat());
    } catch (InputException wrongSplit) {
      // A fault that is not the split's comes up again when the chosen table is read.
      return null;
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
