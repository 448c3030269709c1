package glad.eval.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import glad.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberOutput;

/**
 * Tidy CSV: numbers round-trip, undefined ones are empty, and text stays text in a spreadsheet. Its
 * lines are made as bytes, without a string for each number, since a run writes millions.
 */
public final class Csv {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE]-?\\d+)?");
  private static final int MOST_TEXTS_KEPT = 1 << 16;

  private final @Nullable Writer sink;
  private final Map<Object, byte[]> texts = new HashMap<>();
  private byte[] bytes = new byte[1 << 12];
  private int size;

  /** Holds its lines until {@link #moveTo}. */
  public Csv() {
    sink = null;
  }

  /** Starts a table. The caller flushes the writer. */
  public Csv(Writer out, List<String> header) {
    sink = out;
    row(header.toArray());
  }

  /** Starts a table whose header is these comma-separated names. */
  public Csv(Writer out, String header) {
    this(out, List.of(header.split(",", -1)));
  }

  /** Adds one line. */
  public void row(@Nullable Object... cells) {
    for (int i = 0; i < cells.length; i++) {
      cell(cells[i], i + 1 < cells.length ? ',' : '\n');
    }
    if (sink != null) {
      try {
        sink.write(new String(cut(0), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Adds one cell and the character that ends it. */
  public void cell(@Nullable Object cell, char end) {
    if (cell instanceof Double number) {
      // Java 17's own digits take several times as long, and are not always the fewest.
      reserve(NumberOutput.MAX_DOUBLE_BYTES);
      size = Double.isFinite(number) ? NumberOutput.outputDouble(number, bytes, size) : size;
    } else if (cell instanceof Float number) {
      number(number, end);
      return;
    } else if (cell != null && !cell.equals("")) {
      if (texts.size() == MOST_TEXTS_KEPT) {
        texts.clear();
      }
      byte[] text = texts.computeIfAbsent(cell, each -> quoted(each).getBytes(UTF_8));
      add(text, 0, text.length);
    }
    reserve(1);
    bytes[size++] = (byte) end;
  }

  /** The same for a float32, in the fewest digits that give it back. */
  public void number(float value, char end) {
    reserve(NumberOutput.MAX_FLOAT_BYTES + 1);
    size = Float.isFinite(value) ? NumberOutput.outputFloat(value, bytes, size) : size;
    bytes[size++] = (byte) end;
  }

  public void add(byte[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, bytes, size, to - from);
    size += to - from;
  }

  /** Adds again what was added between these indices. */
  public void repeat(int from, int to) {
    reserve(to - from);
    add(bytes, from, to);
  }

  public int size() {
    return size;
  }

  /** Takes out the bytes from this index on. */
  public byte[] cut(int from) {
    byte[] tail = Arrays.copyOfRange(bytes, from, size);
    size = from;
    return tail;
  }

  /** Writes everything, and starts afresh. */
  public void moveTo(OutputStream out) {
    try {
      out.write(bytes, 0, size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    size = 0;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + more));
    }
  }

  private static String quoted(Object cell) {
    if (cell instanceof Number) {
      return cell.toString();
    }
    StringWriter line = new StringWriter();
    CsvWriter.builder()
        .lineDelimiter(LineDelimiter.LF)
        .bufferSize(0)
        .build(line)
        .writeRecord(cell instanceof String string ? text(string) : cell.toString());
    return line.getBuffer().substring(0, line.getBuffer().length() - 1);
  }

  /** Text as it is written: an apostrophe goes before what a spreadsheet would run as a formula. */
  public static String text(String text) {
    String start = text.stripLeading();
    boolean formula =
        !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 && !NUMBER.matcher(text).matches();
    return formula ? "'" + text : text;
  }

  /** The number that a cell holds; NaN if it is empty. */
  public static double parse(String cell) {
    return cell.isEmpty() ? Double.NaN : Double.parseDouble(cell);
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
