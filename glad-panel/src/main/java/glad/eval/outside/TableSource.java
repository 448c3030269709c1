package glad.eval.outside;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.read.DatedTable;
import glad.api.read.ReadOptions;
import glad.eval.keys.DataSource;
import glad.eval.keys.TableKeys;
import glad.runtime.io.Hashes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An outside table that is yet to be read.
 *
 * @param key where it stands in the study, such as {@code /data/join/0}
 */
record TableSource(TableContext study, TableKeys keys, String key, Path path) {
  TableSource(TableContext study, TableKeys keys, String key) {
    this(study, keys, key, DataSource.file(study.folder(), keys.path(), key + "/path"));
  }

  /** Hands over each table of the file or folder. */
  void open(Consumer<DatedTable> reading) {
    ReadOptions options = keys.options(key);
    try {
      study.files().dated(path, options, reading);
    } catch (ConfigException e) {
      throw e.under(key);
    } catch (InputException e) {
      // Readers give their remedies for prices.
      throw new InputException(
          String.valueOf(e.getMessage())
              .replaceAll(
                  "under \"data\" or pass --[\\w-]+ (\"[^\"]*\"|\\w+=\\w+)",
                  Matcher.quoteReplacement("to " + key)),
          e);
    }
  }

  BarClock clock() {
    ZoneId market = zone(study.timeZone(), "/data");
    return new BarClock(
        study.scale(), market, keys.timeZone() == null ? market : zone(keys.timeZone(), key));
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

  /** What decides its values, apart from its contents. */
  String reading() {
    return keys + " " + clock();
  }

  private static @Nullable ZoneId zone(@Nullable String name, String owner) {
    try {
      return name == null ? null : ZoneId.of(name);
    } catch (DateTimeException e) {
      throw new ConfigException(
          owner + "/timeZone", "is not a time zone; write one such as America/New_York or UTC");
    }
  }
}
