package glad.all;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import glad.data.synth.SyntheticMarket;
import glad.eval.Glad;
import glad.eval.Study;
import glad.runtime.io.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Small studies on synthetic prices, and readers of what they write. */
final class Studies {
  static final Glad GLAD = Glad.create();

  /** One small arm of each trained kind. */
  static final String TRAINED_ARMS =
      """
      'arms': {'context': 'context',
               'shapelets': {'type': 'shapelets', 'count': 16, 'candidates': 150},
               'cnn': {'type': 'contrastive', 'steps': 30},
               'fused': {'type': 'fused', 'of': ['context', 'shapelets', 'cnn']}}
      """;

  private Studies() {}

  /** Writes a market to {@code prices} in the folder. */
  static List<Path> market(Path folder, int symbols, int bars, long seed, double motif) {
    try {
      return new SyntheticMarket(symbols, bars, seed, 0.3, motif).write(folder.resolve("prices"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A quick study of those prices; {@code keys}, with single quotes, replace its own. */
  static Study study(Path folder, String... keys) {
    ObjectNode json =
        object(
            """
            'data': 'prices', 'target': {'type': 'direction', 'horizon': 1}, 'seeds': [1],
            'split': {'folds': 2}, 'budget': {'trials': 2}, 'heads': ['logistic'],
            'arms': ['context'], 'stress': false
            """);
    Stream.of(keys).forEach(each -> json.setAll(object(each)));
    json.properties().removeIf(entry -> entry.getValue().isNull());
    return Study.parse(json.toString(), folder);
  }

  private static ObjectNode object(String keys) {
    return (ObjectNode) Json.parse("{" + keys.replace('\'', '"') + "}");
  }

  static List<Map<String, String>> table(Path file) {
    try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
      return reader.stream().map(NamedCsvRecord::getFieldsAsMap).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The rows of a table that match every pair of a column and its text. */
  static List<Map<String, String>> rows(Path file, String... pairs) {
    return table(file).stream()
        .filter(
            row ->
                IntStream.range(0, pairs.length / 2)
                    .allMatch(i -> row.get(pairs[2 * i]).equals(pairs[2 * i + 1])))
        .toList();
  }

  /** The {@code value} of each {@code metric} in those {@link #rows}. */
  static Map<String, Double> figures(Path file, String... pairs) {
    return rows(file, pairs).stream()
        .collect(Collectors.toMap(row -> row.get("metric"), row -> number(row, "value")));
  }

  /** An arm's rows, cut down to these columns; both are joined by commas. */
  static List<String> cells(Path file, String arm, String columns) {
    return rows(file, "arm", arm).stream()
        .map(
            row -> Stream.of(columns.split(",", -1)).map(row::get).collect(Collectors.joining(",")))
        .toList();
  }

  /** NaN where the cell is empty. */
  static double number(Map<String, String> row, String column) {
    return row.get(column).isEmpty() ? Double.NaN : Double.parseDouble(row.get(column));
  }

  /** The text of every CSV file of a run folder, by name. */
  static Map<String, String> tables(Path folder) throws IOException {
    Map<String, String> tables = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".csv")).toList()) {
        tables.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return tables;
  }

  /** Rewrites the cells of each data row of a price file. */
  static void edit(Path file, UnaryOperator<String[]> edit) throws IOException {
    List<String> lines = Files.readAllLines(file);
    Stream<String> rows =
        lines.stream().skip(1).map(row -> String.join(",", edit.apply(row.split(",", -1))));
    Files.write(file, Stream.concat(Stream.of(lines.get(0)), rows).toList());
  }

  /** Turns a file of weekdays into one of weeks. */
  static void keepEveryFifthBar(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    Files.write(
        file,
        IntStream.range(0, lines.size()).filter(i -> i % 5 == 0).mapToObj(lines::get).toList());
  }

  /** Adds a column holding 1 where the next close is higher. */
  static void addAnswerColumn(Path file, String name) throws IOException {
    List<String> lines = Files.readAllLines(file);
    double[] close =
        lines.stream()
            .skip(1)
            .mapToDouble(row -> Double.parseDouble(row.split(",", -1)[4]))
            .toArray();
    lines.set(0, lines.get(0) + "," + name);
    for (int bar = 0; bar < close.length; bar++) {
      String answer = bar + 1 == close.length ? "" : close[bar + 1] > close[bar] ? "1" : "0";
      lines.set(bar + 1, lines.get(bar + 1) + "," + answer);
    }
    Files.write(file, lines);
  }
}
