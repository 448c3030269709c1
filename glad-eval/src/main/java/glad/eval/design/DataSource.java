package glad.eval.design;

import glad.api.Kind;
import glad.api.read.ReadOptions;
import glad.runtime.Catalog;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A study's {@code data}. */
public sealed interface DataSource {
  /** The resolved reader that the study names, or null to choose by file name. */
  @Nullable JsonNode reader();

  /** Price files and folders of them. */
  record PriceFiles(List<Path> paths, ReadOptions options, @Nullable JsonNode reader)
      implements DataSource {}

  /** One set of labelled cases. */
  record CaseFiles(Path train, Path test, @Nullable JsonNode reader) implements DataSource {}

  /**
   * Folders of sets, each a pair of files ending in {@code _TRAIN} and {@code _TEST}.
   *
   * @param only the sets to use; empty for all
   */
  record CaseFolders(List<Path> folders, List<String> only, @Nullable JsonNode reader)
      implements DataSource {}

  /**
   * Reads a {@code data} object.
   *
   * @param labels the text columns that the target needs
   */
  static DataSource parse(JsonNode json, Path folder, List<String> labels, Catalog catalog) {
    Fields data = new Fields(json, "/data");
    if (!data.isPresent()) {
      throw data.fault("is required, for example \"data\": {\"path\": \"prices.csv\"}");
    }
    Catalog.Defaults defaults = new Catalog.Defaults(holdsCases(json), false);
    JsonNode reader =
        data.get("reader")
            .optional(spec -> catalog.resolve(Kind.READER, spec.node(), spec.path(), defaults))
            .orElse(null);
    if (json.has("sets")) {
      data.only("sets", "only", "reader");
      return new CaseFolders(files(data.get("sets"), folder), texts(data.get("only")), reader);
    }
    if (holdsCases(json)) {
      data.only("train", "test", "reader");
      return new CaseFiles(data.get("train").file(folder), data.get("test").file(folder), reader);
    }
    data.only(
        "path",
        "from",
        "to",
        "channels",
        "columns",
        "dateFormat",
        "timeZone",
        "encoding",
        "decimal",
        "splits",
        "realMoves",
        "reader");
    return new PriceFiles(files(data.get("path"), folder), options(data, labels), reader);
  }

  static boolean holdsCases(JsonNode data) {
    return data.has("sets") || data.has("train") || data.has("test");
  }

  private static ReadOptions options(Fields data, List<String> labels) {
    Map<String, String> columns = new TreeMap<>();
    Fields roles = data.get("columns").or("{}");
    for (String role : roles.keys()) {
      Fields column = roles.get(role);
      columns.put(role, column.node().isNumber() ? "" + column.integer(1, 100_000) : column.text());
    }
    LocalDate from = data.get("from").optional(Fields::date).orElse(null);
    LocalDate to = data.get("to").optional(Fields::date).orElse(null);
    if (from != null && to != null && to.isBefore(from)) {
      throw data.get("to").fault(to + " is before \"from\", " + from);
    }
    List<String> channels = texts(data.get("channels"));
    for (String channel : channels) {
      if (labels.stream().anyMatch(channel::equalsIgnoreCase)) {
        throw data.get("channels")
            .fault("\"" + channel + "\" is the target's own column, so it holds the answer");
      }
    }
    return new ReadOptions(
        columns,
        textOrNull(data.get("dateFormat")),
        textOrNull(data.get("timeZone")),
        textOrNull(data.get("encoding")),
        data.get("decimal").optional(mark -> mark.oneOf(List.of(".", ","))).orElse(null),
        from,
        to,
        channels,
        labels,
        data.get("splits").elements().stream().map(DataSource::split).toList(),
        data.get("realMoves").elements().stream().map(DataSource::realMove).toList());
  }

  private static ReadOptions.Split split(Fields split) {
    split.only("symbol", "date", "ratio");
    return new ReadOptions.Split(
        textOrNull(split.get("symbol")),
        split.get("date").date(),
        split.get("ratio").number(1e-4, 1e4));
  }

  private static ReadOptions.RealMove realMove(Fields move) {
    if (move.node().isString()) {
      return new ReadOptions.RealMove(null, move.date());
    }
    move.only("symbol", "date");
    return new ReadOptions.RealMove(textOrNull(move.get("symbol")), move.get("date").date());
  }

  private static List<Path> files(Fields paths, Path folder) {
    if (paths.elements().isEmpty()) {
      throw paths.expected("a file, a folder or a list of them");
    }
    return paths.elements().stream().map(path -> path.file(folder)).toList();
  }

  private static List<String> texts(Fields list) {
    return list.elements().stream().map(Fields::text).distinct().toList();
  }

  private static @Nullable String textOrNull(Fields value) {
    return value.optional(Fields::text).orElse(null);
  }
}
