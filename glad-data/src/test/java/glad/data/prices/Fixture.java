package glad.data.prices;

import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;

/** Writes a text to {@code x.csv} and reads it with the options set in the fields. */
abstract class Fixture {
  static final Reader READER = new CsvPrices().create(new CsvPrices.Config());

  @TempDir Path folder;
  Charset savedAs = StandardCharsets.UTF_8;
  Map<String, String> columns = Map.of();
  String dateFormat;
  String timeZone;
  String encoding;
  String decimal;
  LocalDate from;
  LocalDate to;
  List<String> channels = List.of();
  List<String> labels = List.of();
  List<ReadOptions.Split> splits = List.of();
  List<ReadOptions.RealMove> realMoves = List.of();
  String calendar;
  String adjFactor;
  boolean screen = true;
  boolean panel;

  Prices prices(String text) {
    return READER.prices(save(text), options());
  }

  List<String> summary(String text) {
    return READER.inspect(save(text), options()).summary();
  }

  List<String> rows(String text) {
    List<String> rows = new ArrayList<>();
    READER.inspect(save(text), options()).rows().forEach(row -> rows.add(String.join(",", row)));
    return rows;
  }

  /** A file with these dates, which are separated by " & ". */
  static String dated(String dates) {
    return "Date;Close\n" + String.join(";1\n", dates.split(" & ", -1)) + ";1\n";
  }

  List<String> times(String text) {
    return rows(text).stream().map(row -> row.split(",", -1)[1]).toList();
  }

  ReadOptions options() {
    return new ReadOptions(
        columns,
        dateFormat,
        timeZone,
        encoding,
        decimal,
        from,
        to,
        channels,
        labels,
        splits,
        realMoves,
        calendar,
        adjFactor,
        screen,
        panel);
  }

  private Path save(String text) {
    try {
      return Files.write(folder.resolve("x.csv"), text.getBytes(savedAs));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
