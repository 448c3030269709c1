package glad.data.file;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import glad.api.InputException;
import glad.api.read.Table;
import glad.data.text.CharRow;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * A text file, split at one separator. Blank rows are left out, and the others come as one {@link
 * CharRow} that is refilled.
 *
 * @param padded whether spaces may stand around quotes, which needs a slower parser
 * @param longestLine in characters
 */
public record DelimitedFile(
    Source source, Charset charset, char separator, boolean padded, int longestLine)
    implements Table {
  private static final int MOST_CELLS = 16_384;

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
    Splitter splitter = new Splitter(longestLine);
    long line = 0;
    try (InputStream bytes = source.opener().open();
        CsvReader<CharRow> rows = open(bytes, splitter)) {
      for (CharRow row : rows) {
        line = splitter.line;
        if (!row.isBlank() && !visitor.visit(line, row)) {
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

  private CsvReader<CharRow> open(InputStream bytes, Splitter splitter) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .trimWhitespacesAroundQuotes(padded)
        .allowUnclosedQuote(false)
        .maxBufferSize(longestLine)
        .build(splitter, bytes, charset);
  }

  private static final class Splitter extends AbstractBaseCsvCallbackHandler<CharRow> {
    private final CharRow row = new CharRow();
    private final int longestLine;
    private long line;

    Splitter(int longestLine) {
      this.longestLine = longestLine;
    }

    @Override
    protected void handleBegin(long startingLine) {
      line = startingLine;
      row.clear();
    }

    @Override
    protected void handleField(int column, char[] chars, int offset, int length, boolean quoted) {
      if (column >= MOST_CELLS || row.start(column) + length > longestLine) {
        throw new CsvParseException("the row is too long");
      }
      row.addCell(chars, offset, length);
    }

    @Override
    protected CharRow buildRecord() {
      return row;
    }
  }
}
