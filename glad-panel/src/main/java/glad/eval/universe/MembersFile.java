package glad.eval.universe;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import glad.api.InputException;
import glad.api.InputFile;
import glad.api.series.TimeScale;
import glad.eval.universe.Universe.Membership;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a table of symbols, each with the first and last date of a spell of membership. */
public record MembersFile(InputFile file) {
  private static final List<Pattern> HEADERS =
      List.of(
          Pattern.compile("symbol|ticker|code|instrument"),
          Pattern.compile("(from|start)([ _]?date)?"),
          Pattern.compile("(to|end)([ _]?date)?"));
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("[uuuu-MM-dd][uuuuMMdd][ 00:00:00]", Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  public List<Membership> read() {
    List<CsvRecord> rows = rows();
    // Qlib's lists have no header, and these columns in this order.
    boolean headed = !rows.isEmpty() && !cell(rows.get(0), 1).matches("\\d.*");
    int[] columns = headed ? columns(rows.get(0)) : new int[] {0, 1, 2};
    List<Membership> members = new ArrayList<>();
    for (CsvRecord row : rows.subList(headed ? 1 : 0, rows.size())) {
      long from = time(row, columns[1], 0, Long.MIN_VALUE);
      long to = time(row, columns[2], 1, Long.MAX_VALUE);
      if (cell(row, columns[0]).isEmpty() || to <= from) {
        throw fault(row, to <= from ? "the spell ends before it starts" : "the symbol is blank");
      }
      members.add(new Membership(cell(row, columns[0]), from, to));
    }
    if (members.isEmpty()) {
      throw new InputException(file.name() + " lists no member");
    }
    return members;
  }

  private List<CsvRecord> rows() {
    byte[] bytes = file.bytes();
    String start = new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1);
    try (CsvReader<CsvRecord> reader =
        CsvReader.builder()
            .fieldSeparator(start.contains("\t") ? '\t' : start.contains(";") ? ';' : ',')
            .detectBomHeader(true)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .ofCsvRecord(new ByteArrayInputStream(bytes))) {
      return reader.stream().filter(row -> !String.join("", row.getFields()).isBlank()).toList();
    } catch (IOException | CsvParseException e) {
      throw new InputException(file.name() + " is not a CSV file of members: " + e.getMessage(), e);
    }
  }

  private int[] columns(CsvRecord header) {
    return HEADERS.stream()
        .mapToInt(
            name ->
                IntStream.range(0, header.getFieldCount())
                    .filter(i -> name.matcher(cell(header, i).toLowerCase(Locale.ROOT)).matches())
                    .findFirst()
                    .orElseThrow(() -> fault(header, "the header must name symbol, from and to")))
        .toArray();
  }

  private long time(CsvRecord row, int column, int daysLater, long ifBlank) {
    String text = cell(row, column);
    try {
      return text.isEmpty()
          ? ifBlank
          : TimeScale.toTime(LocalDate.parse(text, DATE).plusDays(daysLater).atStartOfDay());
    } catch (DateTimeParseException e) {
      throw fault(row, "column " + (column + 1) + " must be blank or a date such as 2020-03-16");
    }
  }

  private static String cell(CsvRecord row, int column) {
    return column < row.getFieldCount() ? row.getField(column).strip() : "";
  }

  private InputException fault(CsvRecord row, String problem) {
    return new InputException(
        file.name() + ", line " + row.getStartingLineNumber() + ": " + problem);
  }
}
