package glad.eval.keys;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.Kind;
import glad.api.read.ReadOptions;
import glad.runtime.Catalog;
import glad.runtime.config.Keys;
import glad.runtime.config.Mistakes;
import glad.runtime.io.Json;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The files that a study's {@code data} names. */
public sealed interface DataSource {
  /** The resolved reader that the study names, or null to choose by file name. */
  @Nullable JsonNode reader();

  /** The files and folders of prices that it names. */
  default List<Path> paths() {
    return List.of();
  }

  /** The extra numeric columns that it reads. */
  default List<String> channels() {
    return List.of();
  }

  /** This source, for work that only prices allow. */
  default PriceFiles prices() {
    throw new InputException("/data: this study holds labelled cases, not prices");
  }

  /** Price files and folders of them. */
  record PriceFiles(
      List<Path> paths, ReadOptions options, @Nullable JsonNode reader, List<JoinKeys> joins)
      implements DataSource {
    @Override
    public List<String> channels() {
      return options.channels();
    }

    @Override
    public PriceFiles prices() {
      return this;
    }
  }

  /**
   * The same files, read as dated tables of any numbers.
   *
   * @param columns those to read; none for all that hold numbers
   */
  record SeriesFiles(PriceFiles prices, List<String> columns) implements DataSource {
    public SeriesFiles {
      ReadOptions options = prices.options();
      Map<String, Boolean> given = new TreeMap<>();
      given.put("channels", !options.channels().isEmpty());
      given.put("join", !prices.joins().isEmpty());
      given.put("splits", !options.splits().isEmpty());
      given.put("realMoves", !options.realMoves().isEmpty());
      given.put("adjFactor", options.adjFactor() != null);
      given.forEach(
          (key, stated) -> {
            if (stated) {
              throw new ConfigException(
                  "/data/" + key, "has no meaning in a study of series; remove it");
            }
          });
    }

    @Override
    public @Nullable JsonNode reader() {
      return prices.reader();
    }

    @Override
    public List<Path> paths() {
      return prices.paths();
    }
  }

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
    DataKeys data =
        Mistakes.gather(
            found ->
                Keys.bind(
                    DataKeys.class, json.isMissingNode() ? Json.object() : json, "/data", found));
    return of(data, json, folder, labels, null, catalog);
  }

  /**
   * The files that bound keys name.
   *
   * @param json what they were bound from
   * @param sealed the first date that must not be read
   */
  static DataSource of(
      DataKeys data,
      JsonNode json,
      Path folder,
      List<String> labels,
      @Nullable LocalDate sealed,
      Catalog catalog) {
    boolean cases = holdsCases(json);
    JsonNode reader =
        data.reader() == null
            ? null
            : catalog.resolve(
                Kind.READER, data.reader(), "/data/reader", new Catalog.Defaults(cases, false));
    if (!cases && data.only().isEmpty()) {
      for (int i = 0; i < data.join().size(); i++) {
        Delay.of(data.join().get(i).lag(), "/data/join/" + i + "/lag");
        Delay.of(data.join().get(i).maxAge(), "/data/join/" + i + "/maxAge");
      }
      return new PriceFiles(
          files(folder, data.path(), "/data/path"),
          data.options(labels, sealed),
          reader,
          data.join());
    }
    boolean sets = json.has("sets") || json.has("only");
    List<String> allowed =
        sets ? List.of("sets", "only", "reader") : List.of("train", "test", "reader");
    for (String key : json.propertyNames()) {
      if (!allowed.contains(key)) {
        throw new ConfigException(
            "/data/" + key, "has no meaning beside " + String.join(" or ", allowed.subList(0, 2)));
      }
    }
    return sets
        ? new CaseFolders(
            files(folder, data.sets(), "/data/sets"),
            data.only().stream().distinct().toList(),
            reader)
        : new CaseFiles(
            file(folder, data.train(), "/data/train"),
            file(folder, data.test(), "/data/test"),
            reader);
  }

  static boolean holdsCases(JsonNode data) {
    return data.has("sets") || data.has("train") || data.has("test");
  }

  /** A path from {@code folder}. Backslashes separate too, so a study travels between systems. */
  static Path file(Path folder, @Nullable String name, String key) {
    if (name == null) {
      throw new ConfigException(key, "is required: a file");
    }
    try {
      return folder.resolve(name.replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw new ConfigException(key, "is not a path that this system can name: " + e.getReason());
    }
  }

  private static List<Path> files(Path folder, List<String> names, String key) {
    if (names.isEmpty()) {
      throw new ConfigException(key, "is required: a file, a folder or a list of them");
    }
    return names.stream().map(name -> file(folder, name, key)).toList();
  }
}
