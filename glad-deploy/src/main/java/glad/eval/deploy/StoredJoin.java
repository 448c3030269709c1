package glad.eval.deploy;

import glad.api.InputException;
import glad.api.read.Prices;
import glad.api.series.Joined;
import glad.api.series.MarketWindow;
import glad.eval.data.DataFiles;
import glad.eval.keys.DataSource;
import glad.eval.keys.JoinKeys;
import glad.eval.outside.JoinReader;
import glad.eval.outside.JoinedTable;
import glad.eval.outside.Outside;
import glad.eval.outside.TableContext;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A table that a model reads. Model files store it as JSON, and hold none of its values.
 *
 * @param keys its entry in the study's {@code data.join}, with the defaults written out
 * @param columns those that the model reads, in the order of training
 * @param usual whether nearly every one of the latest training rows found a value in it
 */
record StoredJoin(JsonNode keys, List<String> columns, boolean usual) {
  private static final double NEARLY_ALL = 0.95;

  static StoredJoin of(JoinKeys keys, JoinedTable table, Fold fold) {
    ObjectNode json = (ObjectNode) Json.tree(keys);
    json.properties().removeIf(entry -> entry.getValue().isNull());
    MarketPanel panel = fold.market();
    int[] rows = fold.validationRows();
    long served =
        Arrays.stream(rows).filter(row -> table.serves(0, panel.bars(row), panel.bar(row))).count();
    return new StoredJoin(json, table.columns(), served >= NEARLY_ALL * rows.length);
  }

  /** The name of the study's file or folder. */
  String name() {
    return keys.path("path").asString().replaceFirst("[/\\\\]+$", "").replaceFirst(".*[/\\\\]", "");
  }

  /** Whether a window finds nothing in it, as when the table has not been kept up to date. */
  boolean isLackedBy(MarketWindow window) {
    return usual
        && Arrays.stream(window.joined(new Joined.Selection(columns, false)))
            .allMatch(Double::isNaN);
  }

  /** Reads a file for each table: the one with its name, or else the next that no table names. */
  static Outside read(
      List<StoredJoin> joins, List<Path> files, Prices prices, Reading reading, Catalog catalog) {
    List<Path> left = new ArrayList<>(files);
    List<Optional<Path>> named = new ArrayList<>();
    for (StoredJoin join : joins) {
      Optional<Path> own =
          left.stream()
              .filter(file -> String.valueOf(file.getFileName()).equals(join.name()))
              .findFirst();
      own.ifPresent(left::remove);
      named.add(own);
    }
    if (files.size() < joins.size()) {
      throw missing(
          IntStream.range(0, joins.size())
              .filter(i -> named.get(i).isEmpty())
              .mapToObj(joins::get)
              .toList());
    }
    if (files.size() > joins.size()) {
      throw new InputException(
          "this model reads %d joined table(s), so it has no use for %s"
              .formatted(joins.size(), left.get(left.size() - 1)));
    }
    TableContext context =
        TableContext.of(
            new DataFiles(catalog, null),
            Path.of(""),
            prices.stretches(),
            prices.stamps(),
            reading.keys().path("timeZone").stringValueOpt().orElse(null));
    List<JoinedTable> tables = new ArrayList<>();
    for (int i = 0; i < joins.size(); i++) {
      tables.add(joins.get(i).read(named.get(i).orElseGet(() -> left.remove(0)), context, catalog));
    }
    return new Outside(tables, new TreeMap<>());
  }

  static InputException missing(List<StoredJoin> joins) {
    return new InputException(
        "this model reads joined columns, and lacks %s. Give each table with --join FILE, or in Java with Model.joined."
            .formatted(
                joins.stream().map(StoredJoin::inWords).collect(Collectors.joining(" and "))));
  }

  private String inWords() {
    return "%s (%s%s)"
        .formatted(
            name(),
            String.join(", ", columns.subList(0, Math.min(3, columns.size()))),
            columns.size() > 3 ? ", ..." : "");
  }

  private JoinedTable read(Path file, TableContext context, Catalog catalog) {
    ObjectNode data = Json.object().put("path", ".");
    data.putArray("join").add(keys);
    JoinKeys bound =
        DataSource.parse(data, context.folder(), List.of(), catalog).prices().joins().get(0);
    JoinedTable table = JoinReader.again(bound, file, columns, context);
    if (context.stretches().stream()
        .noneMatch(
            bars -> IntStream.range(0, bars.size()).anyMatch(bar -> table.serves(0, bars, bar)))) {
      throw new InputException(
          "%s: no bar of the prices finds a value in it. It has %s. %s"
              .formatted(
                  file, table.examples(context.stretches().get(0).scale()), table.origin().remark())
              .strip());
    }
    return table;
  }
}
