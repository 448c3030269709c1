package glad.eval.outside;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.read.DatedTable;
import glad.api.read.ReadOptions;
import glad.api.series.TimeScale;
import glad.eval.keys.DataSource;
import glad.eval.keys.TableKeys;
import glad.runtime.io.Hashes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An outside table that is yet to be read.
 *
 * @param key where it stands in the study, such as {@code /data/join/0}
 */
record TableSource(TableContext study, TableKeys keys, String key, Path path) {
  private static final int MOST_SENTENCES = 6;

  TableSource(TableContext study, TableKeys keys, String key) {
    this(study, keys, key, DataSource.file(study.folder(), keys.path(), key + "/path"));
  }

  /**
   * Hands over each table of the file or folder, with its rows keyed by the study's symbols.
   *
   * @param named columns that an arm asks for by name, which are therefore no symbols' own
   * @return the sentences that say how the tables were read
   */
  Set<String> open(Predicate<String> named, Consumer<DatedTable> reading) {
    ReadOptions options = keys.options(key);
    Set<String> sentences = new LinkedHashSet<>();
    underKey(
        key,
        () ->
            study
                .files()
                .dated(
                    path,
                    options,
                    given -> {
                      DatedTable table =
                          options.columns().containsKey("symbol")
                              ? given
                              : SymbolColumns.keyed(given, study.symbols(), stem(), named);
                      sentences.add(SymbolColumns.describe(table, study.symbols()));
                      reading.accept(table);
                      sentences.addAll(table.notes());
                    }));
    return sentences;
  }

  /** Readers give their remedies for prices, and name a bad option by its bare key. */
  static void underKey(String key, Runnable reading) {
    try {
      reading.run();
    } catch (ConfigException e) {
      throw e.under(key);
    } catch (InputException e) {
      throw new InputException(
          String.valueOf(e.getMessage())
              .replaceAll(
                  "under \"data\" or pass --[\\w-]+ (\"[^\"]*\"|\\w+=\\w+)",
                  Matcher.quoteReplacement("to " + key)),
          e);
    }
  }

  /** From the study's own name for the table, since a model may be given a file with another. */
  private String stem() {
    return String.valueOf(DataSource.file(study.folder(), keys.path(), key).getFileName())
        .replaceFirst("(?<=.)\\..*", "");
  }

  /**
   * Where the table came from, with the first few of these sentences.
   *
   * @param symbols those that it holds, of which one may be another spelling of the study's
   */
  TableOrigin origin(String hash, Set<String> sentences, Set<String> symbols) {
    Stream<String> spelling =
        study.symbols().nearMiss(symbols).stream()
            .map(
                pair ->
                    "Its \"%s\" is not taken for the prices' \"%s\"; rename one if they are the same."
                        .formatted(pair.getKey(), pair.getValue()));
    return new TableOrigin(
        keys.path(),
        hash,
        keys + " " + clock().key(),
        Stream.concat(sentences.stream().limit(MOST_SENTENCES), spelling)
            .filter(sentence -> !sentence.isEmpty())
            .collect(Collectors.joining(" ")));
  }

  BarClock clock() {
    ZoneId market = TimeScale.zone(study.timeZone(), "/data/timeZone");
    return BarClock.of(
        study,
        market,
        keys.timeZone() == null ? market : TimeScale.zone(keys.timeZone(), key + "/timeZone"));
  }

  /** A seed or fold, in plain digits; {@link Supplied#ANY} if the table has no such column. */
  static String whole(DatedTable.Row row, int column) {
    if (column < 0) {
      return Supplied.ANY;
    }
    double number = row.number(column);
    if (number != Math.rint(number)) {
      throw row.fault("a seed or fold must be a whole number");
    }
    // A seed may have more digits than a double holds.
    return row.text(column).matches("-?[1-9]\\d*") ? row.text(column) : "" + (long) number;
  }

  /** Does work whose faults lie in this table as a whole. */
  <T> T naming(Supplier<T> work) {
    try {
      return work.get();
    } catch (InputException e) {
      throw fault(String.valueOf(e.getMessage()));
    }
  }

  InputException fault(String problem) {
    return new InputException(path + ": " + problem);
  }

  String sha256() {
    List<Path> files = study.files().contents(path);
    return Files.isDirectory(path)
        ? Hashes.sha256(
            files.stream()
                .map(file -> path.relativize(file) + " " + Hashes.ofFile(file))
                .collect(Collectors.joining("\n")))
        : Hashes.ofFile(path);
  }

  /** Results are stored under the hash, which must be that of what was read. */
  void requireUnchanged(String hash) {
    if (!hash.equals(sha256())) {
      throw fault("it changed while it was read; run again once it is written");
    }
  }
}
