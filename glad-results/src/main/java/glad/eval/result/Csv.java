package glad.eval.result;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import glad.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberOutput;

/** Tidy CSV: numbers round-trip, undefined ones are empty, and text stays text in a spreadsheet. */
public final class Csv {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE]-?\\d+)?");

  private final CsvWriter writer;

  /** Starts a table. The caller flushes the writer. */
  public Csv(Writer out, List<String> header) {
    writer = writer(out);
    row(header.toArray());
  }

  /** Starts a table whose header is these comma-separated names. */
  public Csv(Writer out, String header) {
    this(out, List.of(header.split(",", -1)));
  }

  private static CsvWriter writer(Writer out) {
    return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(out);
  }

  public void row(@Nullable Object... cells) {
    String[] texts = new String[cells.length];
    Arrays.setAll(texts, i -> unquoted(cells[i]));
    writer.writeRecord(texts);
  }

  /** One cell as a line holds it, with quotes if it needs them. */
  public static String cell(Object cell) {
    StringWriter line = new StringWriter();
    writer(line).writeRecord(unquoted(cell));
    return line.getBuffer().substring(0, line.getBuffer().length() - 1);
  }

  /** Java 17's own digits take several times as long, and are not always the fewest. */
  private static String unquoted(@Nullable Object cell) {
    if (cell instanceof Double number) {
      return Double.isFinite(number) ? NumberOutput.toString(number, true) : "";
    }
    return cell == null ? "" : cell instanceof String string ? text(string) : cell.toString();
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
    List<T> rows = new ArrayList<>();
    forEach(file, cells -> rows.add(parse.apply(cells)));
    return rows;
  }

  /** The same for a table of any size, which is gzipped if it is so named. */
  public static void forEach(Path file, Consumer<UnaryOperator<String>> use) {
    try (InputStream bytes = Files.newInputStream(file);
        CsvReader<NamedCsvRecord> reader =
            CsvReader.builder()
                .ofNamedCsvRecord(
                    file.toString().endsWith(".gz")
                        ? new GZIPInputStream(bytes, 1 << 16)
                        : bytes)) {
      reader.forEach(row -> use.accept(row::getField));
    } catch (IOException
        | UncheckedIOException
        | CsvParseException
        | NoSuchElementException
        | NumberFormatException e) {
      throw new InputException(file + " is not as GLAD wrote it: " + e.getMessage(), e);
    }
  }
}
