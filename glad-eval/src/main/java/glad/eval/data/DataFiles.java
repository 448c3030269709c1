package glad.eval.data;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.Kind;
import glad.api.read.Cases;
import glad.api.read.Inspection;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.series.Bars;
import glad.eval.keys.DataSource;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds a study's files and hands each to the reader that takes it. */
public final class DataFiles {
  private static final Pattern TRAINING_FILE = Pattern.compile("(.+)_TRAIN(\\.\\w+)");
  private static final Pattern NOT_DATA = Pattern.compile("(?i)(\\.|~\\$|readme|licen[cs]e).*");

  private final List<Reader> readers = new ArrayList<>();
  private final boolean named;

  /**
   * Prepares the readers.
   *
   * @param reader the resolved reader to use, or null to choose by file name
   */
  public DataFiles(Catalog catalog, @Nullable JsonNode reader) {
    named = reader != null;
    if (reader != null) {
      readers.add(catalog.build(Reader.class, reader, "/data/reader"));
      return;
    }
    for (String name : catalog.names(Kind.READER)) {
      JsonNode resolved =
          catalog.resolve(
              Kind.READER, Json.tree(name), "/data/reader", new Catalog.Defaults(false, false));
      readers.add(catalog.build(Reader.class, resolved, "/data/reader"));
    }
  }

  public static Dataset read(DataSource source, Catalog catalog) {
    DataFiles files = new DataFiles(catalog, source.reader());
    if (source instanceof DataSource.PriceFiles prices) {
      return files.prices(prices.paths(), prices.options());
    }
    Map<String, DataSource.CaseFiles> sets = new TreeMap<>();
    if (source instanceof DataSource.CaseFolders folders) {
      sets.putAll(files.findSets(folders));
    } else if (source instanceof DataSource.CaseFiles pair) {
      String name = String.valueOf(pair.train().getFileName());
      sets.put(name.replaceFirst("(_TRAIN)?\\.\\w+$", ""), pair);
    }
    return files.cases(sets);
  }

  /** Reads price files and folders of them into one panel. */
  public Dataset prices(List<Path> paths, ReadOptions options) {
    List<Bars> stretches = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    Map<String, Path> origins = new HashMap<>();
    for (Path file : paths.stream().flatMap(this::priceFiles).distinct().toList()) {
      Prices prices = underData(() -> priceReader(file).prices(file, options));
      String name = String.valueOf(file.getFileName());
      prices.notes().forEach(note -> notes.add(note.contains(name) ? note : name + ": " + note));
      for (Bars bars : prices.stretches()) {
        Path other = origins.put(bars.symbol(), file);
        if (other != null && !other.equals(file)) {
          throw new InputException(
              "%s and %s both hold the symbol \"%s\"; join them into one file, or rename one"
                  .formatted(other, file, bars.symbol()));
        }
        Bars first = stretches.isEmpty() ? bars : stretches.get(0);
        if (bars.scale() != first.scale()) {
          throw new InputException(
              ("%s has times like %s but %s has times like %s, so they cannot be cut by the same"
                      + " dates. Use one bar size, and set \"timeZone\" for times without a zone.")
                  .formatted(
                      origins.get(first.symbol()),
                      first.scale().format(first.time()[0]),
                      file,
                      bars.scale().format(bars.time()[0])));
        }
        stretches.add(bars);
      }
    }
    if (stretches.isEmpty()) {
      throw new InputException(paths.get(0) + ": no bars lie between \"from\" and \"to\"");
    }
    stretches.sort(Comparator.comparing(Bars::symbol));
    return new Dataset(List.copyOf(stretches), List.of(), List.copyOf(notes));
  }

  public Inspection inspect(Path file, ReadOptions options) {
    return underData(() -> priceReader(file).inspect(file, options));
  }

  /** Readers name a bad option by its bare key. */
  private static <T> T underData(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (ConfigException e) {
      throw e.under("/data");
    }
  }

  private Reader priceReader(Path file) {
    return reader(file, Reader::readsPrices, "prices");
  }

  private Stream<Path> priceFiles(Path path) {
    if (!Files.isDirectory(path)) {
      return Stream.of(path);
    }
    List<Path> files =
        list(path, 1).stream()
            .filter(file -> !NOT_DATA.matcher(String.valueOf(file.getFileName())).matches())
            .filter(file -> readers.stream().anyMatch(reader -> reader.readsPrices(file)))
            .toList();
    if (files.isEmpty()) {
      throw new InputException(path + ": this folder holds no price files, such as AAPL.csv");
    }
    return files.stream();
  }

  private Map<String, DataSource.CaseFiles> findSets(DataSource.CaseFolders source) {
    Map<String, DataSource.CaseFiles> sets = new TreeMap<>();
    for (Path folder : source.folders()) {
      if (!Files.isDirectory(folder)) {
        throw new InputException(folder + ": no such folder; name yours with --data");
      }
      for (Path file : list(folder, 2)) {
        Matcher name = TRAINING_FILE.matcher(String.valueOf(file.getFileName()));
        if (name.matches() && readers.stream().anyMatch(reader -> reader.readsCases(file))) {
          Path test = file.resolveSibling(name.group(1) + "_TEST" + name.group(2));
          sets.putIfAbsent(name.group(1), new DataSource.CaseFiles(file, test, null));
        }
      }
    }
    if (sets.isEmpty()) {
      throw new InputException(
          source.folders().get(0) + ": found no sets, which are pairs like X_TRAIN.ts, X_TEST.ts");
    }
    for (String wanted : source.only()) {
      if (!sets.containsKey(wanted)) {
        throw new InputException(
            "/data/only: no set is named \"%s\"; the sets are %s"
                .formatted(wanted, String.join(", ", sets.keySet())));
      }
    }
    sets.keySet().removeIf(name -> !source.only().isEmpty() && !source.only().contains(name));
    return sets;
  }

  private Dataset cases(Map<String, DataSource.CaseFiles> pairs) {
    List<Dataset.CaseSet> sets = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    pairs.forEach(
        (name, pair) -> {
          Cases train = reader(pair.train(), Reader::readsCases, "cases").cases(pair.train());
          Cases test = reader(pair.test(), Reader::readsCases, "cases").cases(pair.test());
          int channels = train.windows().get(0).channels();
          if (test.windows().get(0).channels() != channels) {
            throw new InputException(
                "%s has %d channels but %s has %d"
                    .formatted(
                        pair.train(), channels, pair.test(), test.windows().get(0).channels()));
          }
          sets.add(new Dataset.CaseSet(name, train, test));
          notes.addAll(train.notes());
          notes.addAll(test.notes());
        });
    return new Dataset(List.of(), List.copyOf(sets), List.copyOf(notes));
  }

  private Reader reader(Path file, BiPredicate<Reader, Path> takes, String content) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(
          file
              + (Files.isDirectory(file)
                  ? ": is a folder, not a file"
                  : ": no such file or folder"));
    }
    return readers.stream()
        .filter(reader -> named || takes.test(reader, file))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    ("%s: no reader takes %s from a file with this ending. Save it as CSV, name a"
                            + " \"reader\" under \"data\", or load a plugin such as parquet.")
                        .formatted(file, content)));
  }

  private static List<Path> list(Path folder, int depth) {
    try (Stream<Path> entries = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
      return entries.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(folder + ": cannot list this folder: " + e.getMessage(), e);
    }
  }
}
