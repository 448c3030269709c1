package glad.data.file;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import glad.api.InputException;
import glad.api.read.Table;
import glad.data.text.Cells;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * A text file, split at one separator. Blank rows are left out.
 *
 * @param padded whether spaces may stand around quotes, which needs a slower parser
 * @param longestLine in characters
 */
public record DelimitedFile(
    Source source, Charset charset, char separator, boolean padded, int longestLine)
    implements Table {

  @Override
  public Path file() {
    return source.name();
  }

  @Override
  public boolean presumesDecimalPoint() {
    return separator == ',';
  }

  @Override
  public void scan(RowVisitor visitor) {
    long line = 0;
    try (InputStream bytes = source.opener().open();
        CsvReader<CsvRecord> records = open(bytes)) {
      for (CsvRecord record : records) {
        line = record.getStartingLineNumber();
        var cells = record.getFields();
        if (Cells.width(cells) > 0 && !visitor.visit(line, cells)) {
          return;
        }
      }
    } catch (CsvParseException e) {
      if (e.getCause() instanceof InputException overLimit) {
        throw overLimit;
      }
      throw new InputException(
          ("%s, line %s: this row has a stray or unclosed quote, more than %s characters or"
                  + " more than 16384 cells. Check that the file is a text table.")
              .formatted(file(), line + 1, longestLine),
          e);
    } catch (IOException | UncheckedIOException e) {
      Throwable cause = e instanceof UncheckedIOException wrapped ? wrapped.getCause() : e;
      String reason =
          cause instanceof EOFException
              ? "it ends too early, as if cut off"
              : String.valueOf(cause).replaceFirst("^\\S+: ", "");
      throw new InputException(file() + ": cannot be read (" + reason + ")", e);
    }
  }

  private CsvReader<CsvRecord> open(InputStream bytes) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .trimWhitespacesAroundQuotes(padded)
        .allowUnclosedQuote(false)
        .maxBufferSize(longestLine)
        .ofCsvRecord(bytes, charset);
  }
}
