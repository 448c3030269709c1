package glad.parquet;

import glad.api.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a table that was written as a folder. */
final class PartFiles {
  private static final int DEEPEST = 8;

  /**
   * As Spark, Dask, Arrow, DuckDB and Polars name them. Other numbers are left alone, since
   * 000001.parquet is a stock.
   */
  private static final Pattern PART =
      Pattern.compile(
          "(?i)((part|data|chunk)[-_.]?\\d.*|0+(_\\d+)?\\..*|\\p{XDigit}{8}[-\\p{XDigit}]{24,}.*)");

  private PartFiles() {}

  static boolean hasEnding(Path file) {
    String name = name(file).toLowerCase(Locale.ROOT);
    return name.endsWith(".parquet") || name.endsWith(".pq");
  }

  /** Whether the folder holds one table, and not a file for each symbol. */
  static boolean formOneTable(Path folder) {
    List<Path> parts = of(folder);
    return !parts.isEmpty()
        && (hasEnding(folder)
            || parts.stream()
                .anyMatch(
                    part ->
                        !folder.equals(part.getParent()) || PART.matcher(name(part)).matches()));
  }

  /** The Parquet files in the folder and in its {@code key=value} folders, in order. */
  static List<Path> of(Path folder) {
    for (Path table = folder.toAbsolutePath().normalize();
        table != null;
        table = name(table).contains("=") ? table.getParent() : null) {
      if (Files.isDirectory(table.resolve("_delta_log"))
          || Files.isDirectory(table.resolve(".hoodie"))
          || (name(table).equals("data") && isIcebergLog(table.resolveSibling("metadata")))) {
        throw new InputException(
            folder
                + ": this is a Delta Lake, Iceberg or Hudi table, whose folder also holds deleted"
                + " rows. Export its current rows as plain Parquet.");
      }
    }
    return below(folder, DEEPEST);
  }

  private static boolean isIcebergLog(Path folder) {
    String[] names = folder.toFile().list((parent, name) -> name.endsWith(".metadata.json"));
    return names != null && names.length > 0;
  }

  /** What the {@code key=value} folders from a table's own down to one of its parts say. */
  static Map<String, String> keys(Path table, Path part) {
    Map<String, String> keys = new LinkedHashMap<>();
    for (Path folder : Path.of(name(table)).resolve(table.relativize(part)).resolveSibling("")) {
      String[] pair = folder.toString().split("=", 2);
      if (pair.length == 2) {
        boolean missing = pair[1].matches("__HIVE_DEFAULT_PARTITION__|NULL");
        keys.put(unescaped(pair[0]), missing ? "" : unescaped(pair[1]));
      }
    }
    return keys;
  }

  private static String unescaped(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
  }

  private static List<Path> below(Path folder, int depth) {
    List<Path> parts = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        if (name(entry).startsWith(".")
            || (name(entry).startsWith("_") && !name(entry).contains("="))) {
          continue;
        }
        if (Files.isRegularFile(entry) && hasEnding(entry)) {
          parts.add(entry);
        } else if (depth > 0 && name(entry).contains("=") && Files.isDirectory(entry)) {
          parts.addAll(below(entry, depth - 1));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(folder + ": cannot list this folder: " + e.getMessage(), e);
    }
    return parts;
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName());
  }
}
