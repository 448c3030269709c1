package glad.data.file;

import glad.api.InputException;
import glad.api.read.Table;
import glad.data.text.Cells;
import glad.data.text.DecimalMark;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An {@code .xlsx} file. Formulas give the values that were saved with them. */
public final class Workbook implements Closeable {
  private static final long LARGEST = 1L << 30;

  /** Colours, locales, literal text and padding, which may hold any letter. */
  private static final Pattern DECORATION = Pattern.compile("\\[[^]]*]|\"[^\"]*\"|[\\\\_*].");

  private static final Pattern DATE_FORMAT = Pattern.compile("(?i).*[dy].*");

  private static final Pattern STYLES = Pattern.compile("(?i)styles?\\d*\\.xml$");
  private static final Pattern ERROR = Pattern.compile("#[A-Z/0_]+[!?]|#N/A|#GETTING_DATA");

  private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);
  private static final LocalDateTime DAY_ZERO_1904 = LocalDateTime.of(1904, 1, 1, 0, 0);

  private final Path file;
  private final ReadableWorkbook book;
  private final Map<String, Boolean> showsDates = new HashMap<>();

  public Workbook(Path file) throws IOException {
    this.file = file;
    Optional<byte[]> copy;
    boolean styled;
    try (Archive archive = Archive.open(file, StandardCharsets.UTF_8, LARGEST)) {
      // This also checks the sizes and checksums, which fastexcel does not.
      copy = IsoDateCells.retyped(archive);
      styled = archive.parts().stream().anyMatch(part -> STYLES.matcher("" + part.name()).find());
    }
    try {
      ReadingOptions options = new ReadingOptions(styled, true);
      book =
          copy.isPresent()
              ? new ReadableWorkbook(new ByteArrayInputStream(copy.get()), options)
              : new ReadableWorkbook(file.toFile(), options);
    } catch (RuntimeException e) {
      throw new IOException("it is no .xlsx workbook", e);
    }
  }

  /** The visible sheets, each named as if it were a file inside the workbook. */
  public List<Table> sheets() {
    return book.getSheets()
        .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
        .<Table>map(
            sheet -> new SheetTable(FileNames.inside(file, sheet.getName() + ".sheet"), sheet))
        .toList();
  }

  /** One of the {@link #sheets}, named after the workbook. */
  public Table asWhole(Table sheet) {
    return new SheetTable(file, ((SheetTable) sheet).sheet);
  }

  @Override
  public void close() throws IOException {
    book.close();
  }

  private String text(@Nullable Cell cell) {
    if (cell == null || cell.getValue() == null) {
      return "";
    }
    if (!(cell.getValue() instanceof BigDecimal number)) {
      String text = cell.getValue().toString();
      return cell.getType() != CellType.STRING && ERROR.matcher(text).matches() ? "" : text;
    }
    String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
    if (!Double.isFinite(number.doubleValue())) {
      return number.toString();
    }
    if ((isAsianDate(cell) || showsDates.computeIfAbsent(format, Workbook::isDateFormat))
        && number.doubleValue() >= 1
        && number.doubleValue() < 1e6) {
      // Rounded to the second, since a share of a day is not exact.
      long seconds = Math.round(number.doubleValue() * 86_400);
      LocalDateTime time = (book.isDate1904() ? DAY_ZERO_1904 : DAY_ZERO).plusSeconds(seconds);
      return seconds % 86_400 == 0 ? time.toLocalDate().toString() : time.toString();
    }
    // The saved digits are those of a double, with its noise: 74.389999999999986.
    String digits = DecimalMark.plain(number.doubleValue());
    if (digits.indexOf('.') < 0) {
      // A code such as 000901 is saved as 901, with a format that restores its zeros.
      boolean padded = format.length() > digits.length() && format.chars().allMatch(c -> c == '0');
      return padded && number.signum() >= 0 ? format.substring(digits.length()) + digits : digits;
    }
    // With a fourth decimal, the point cannot pass for a thousands separator.
    return digits.length() - digits.indexOf('.') == 4 ? digits + "0" : digits;
  }

  /** The built-in formats of East Asian and Thai dates, for which fastexcel has no text. */
  private static boolean isAsianDate(Cell cell) {
    int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
    return (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
  }

  private static boolean isDateFormat(String format) {
    return DATE_FORMAT.matcher(DECORATION.matcher(format).replaceAll("")).matches();
  }

  private final class SheetTable implements Table {
    private final Path name;
    private final Sheet sheet;

    SheetTable(Path name, Sheet sheet) {
      this.name = name;
      this.sheet = sheet;
    }

    @Override
    public Path file() {
      return name;
    }

    @Override
    public boolean presumesDecimalPoint() {
      return true;
    }

    @Override
    public String rowWord() {
      return "row";
    }

    @Override
    public void scan(RowVisitor visitor) {
      int width = 0;
      try (Stream<Row> rows = sheet.openStream()) {
        for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
          Row row = each.next();
          List<String> cells = new ArrayList<>();
          row.forEach(cell -> cells.add(text(cell)));
          // A sheet does not store the empty cells at the end of a row.
          width = Math.max(width, Cells.width(cells));
          while (cells.size() < width) {
            cells.add("");
          }
          if (Cells.width(cells) > 0 && !visitor.visit(row.getRowNum(), cells)) {
            return;
          }
        }
      } catch (InputException e) {
        throw e;
      } catch (IOException | RuntimeException e) {
        throw new InputException(
            name + ": cannot be read as a workbook (" + e.getMessage() + ")", e);
      }
    }
  }
}
