package glad.eval.result;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import glad.api.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tidy CSV: numbers round-trip, undefined ones are empty, and text stays text in a spreadsheet. */
public final class Csv {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE]-?\\d+)?");

  private final CsvWriter writer;

  /** Starts a table. The caller flushes the writer. */
  public Csv(Writer out, List<String> header) {
    writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(out);
    row(header.toArray());
  }

  /** Starts a table whose header is these comma-separated names. */
  public Csv(Writer out, String header) {
    this(out, List.of(header.split(",", -1)));
  }

  public void row(@Nullable Object... cells) {
    String[] texts = new String[cells.length];
    for (int i = 0; i < cells.length; i++) {
      Object cell = cells[i];
      if (cell == null || (cell instanceof Double number && !Double.isFinite(number))) {
        texts[i] = "";
      } else {
        texts[i] = cell instanceof String string ? text(string) : cell.toString();
      }
    }
    writer.writeRecord(texts);
  }

  /** Text as it is written: an apostrophe goes before what a spreadsheet would run as a formula. */
  public static String text(String text) {
    String start = text.stripLeading();
    boolean formula =
        !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 && !NUMBER.matcher(text).matches();
    return formula ? "'" + text : text;
  }

  /** Reads one of our own tables; {@code parse} gets each row's cells by column name. */
  public static <T> List<T> read(Path file, Function<UnaryOperator<String>, T> parse) {
    try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
      return reader.stream().map(row -> parse.apply(row::getField)).toList();
    } catch (IOException
        | UncheckedIOException
        | CsvParseException
        | NoSuchElementException
        | NumberFormatException e) {
      throw new InputException(file + " is not as GLAD wrote it: " + e.getMessage(), e);
    }
  }
}
