package glad.data.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import glad.api.InputException;
import glad.api.read.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/**
 * A text file, split at one separator. Blank rows are left out.
 *
 * @param padded whether spaces may stand around quotes, which needs a slower parser
 * @param longestLine in characters
 */
public record DelimitedFile(
    Path file, Charset charset, char separator, boolean padded, int longestLine) implements Table {

  private static final long LARGEST_FILE = 8L << 30;

  public static boolean hasExtension(Path file, String... extensions) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Arrays.stream(extensions).anyMatch(name::endsWith);
  }

  @Override
  public boolean presumesDecimalPoint() {
    return separator == ',';
  }

  @Override
  public void scan(RowVisitor visitor) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + (Files.exists(file) ? ": not a file" : ": no such file"));
    }
    long line = 0;
    try (CsvReader<CsvRecord> records = open()) {
      for (CsvRecord record : records) {
        line = record.getStartingLineNumber();
        var cells = record.getFields();
        if (Cells.width(cells) > 0 && !visitor.visit(line, cells)) {
          return;
        }
      }
    } catch (CsvParseException e) {
      throw new InputException(
          ("%s, line %s: this row has a stray or unclosed quote, more than %s characters or"
                  + " more than 16384 cells. Check that the file is a text table.")
              .formatted(file, line + 1, longestLine),
          e);
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(file + ": cannot be read (" + e.getMessage() + ")", e);
    }
  }

  private CsvReader<CsvRecord> open() throws IOException {
    if (Files.size(file) > LARGEST_FILE) {
      throw new InputException(file + ": is over the limit of 8 GiB; split it by symbol or date");
    }
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .trimWhitespacesAroundQuotes(padded)
        .allowUnclosedQuote(false)
        .maxBufferSize(longestLine)
        .ofCsvRecord(
            hasExtension(file, ".gz")
                ? new GZIPInputStream(Files.newInputStream(file), 1 << 16)
                : Files.newInputStream(file),
            charset);
  }
}
