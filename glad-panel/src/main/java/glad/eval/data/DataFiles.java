package glad.eval.data;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.Kind;
import glad.api.read.Cases;
import glad.api.read.DatedTable;
import glad.api.read.Finding;
import glad.api.read.Inspection;
import glad.api.read.Prices;
import glad.api.read.ReadOptions;
import glad.api.read.Reader;
import glad.api.series.Bars;
import glad.eval.keys.DataSource;
import glad.eval.outside.Outside;
import glad.eval.outside.TableContext;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Finds a study's files and hands each to the reader that takes it. */
public final class DataFiles implements TableContext.Readers {

  private static final Pattern NOT_DATA = Pattern.compile("(?i)(\\.|~\\$|readme|licen[cs]e).*");

  private static final int DEEPEST = 8;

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
          catalog.resolve(Kind.READER, Json.tree(name), "/data/reader", Catalog.Defaults.FIXED);
      readers.add(catalog.build(Reader.class, resolved, "/data/reader"));
    }
  }

  public static Dataset read(DataSource source, Catalog catalog, ReadBudget room) {
    DataFiles files = new DataFiles(catalog, source.reader());
    if (source instanceof DataSource.PriceFiles prices) {
      return files.prices(prices.paths(), prices.options(), room);
    }
    if (source instanceof DataSource.SeriesFiles series) {
      return files.series(series, room);
    }
    return new CaseSets(files).read(source);
  }

  private Dataset series(DataSource.SeriesFiles source, ReadBudget room) {
    SeriesTables tables = new SeriesTables(source, room);
    ReadOptions options = source.prices().options();
    return underData(
        () -> {
          for (PriceInput input : inputs(source.paths())) {
            input.reader().dated(input.path(), options, table -> tables.add(input, table));
          }
          return tables.dataset();
        });
  }

  /** Reads price files and folders of them into one panel, which survives its worst file. */
  private Dataset prices(List<Path> paths, ReadOptions options, ReadBudget room) {
    List<PriceInput> inputs = inputs(paths);
    boolean alone = isAlone(inputs, paths);
    List<Prices> read =
        underData(
            () ->
                alone
                    ? List.of(inputs.get(0).reader().prices(inputs.get(0).path(), options))
                    : new ParallelReading(options.inPanel(), room).read(inputs));
    PanelAssembly pooling = new PanelAssembly();
    for (int i = 0; i < inputs.size(); i++) {
      pooling.add(inputs.get(i), read.get(i));
    }
    List<Bars> stretches = pooling.stretches(paths.get(0), options);
    List<Finding> findings = pooling.findings();
    String name = inputs.get(0).name();
    List<String> notes =
        alone
            ? read.get(0).notes().stream()
                .map(note -> note.contains(name) ? note : name + ": " + note)
                .toList()
            : new QualityLines(findings).brief();
    Map<String, Set<Long>> stamps = new HashMap<>();
    read.forEach(prices -> prices.stamps().forEach(stamps::putIfAbsent));
    stamps.keySet().retainAll(stretches.stream().map(Bars::symbol).collect(Collectors.toSet()));
    return new Dataset(stretches, List.of(), notes, findings, stamps, Outside.NONE);
  }

  @Override
  public void dated(Path path, ReadOptions options, Consumer<DatedTable> reading) {
    List<PriceInput> inputs = inputs(List.of(path));
    ReadOptions own = isAlone(inputs, List.of(path)) ? options : options.inPanel();
    inputs.forEach(input -> input.reader().dated(input.path(), own, reading));
  }

  @Override
  public List<Path> contents(Path path) {
    return inputs(path).flatMap(input -> list(input.path(), DEEPEST).stream()).toList();
  }

  /** How one file is read, or what a panel holds and what is wrong with it. */
  public Inspection inspect(List<Path> paths, ReadOptions options) {
    List<PriceInput> inputs = inputs(paths);
    if (isAlone(inputs, paths)) {
      return underData(() -> inputs.get(0).reader().inspect(inputs.get(0).path(), options));
    }
    Dataset data = prices(paths, options, ReadBudget.forBars());
    List<String> summary =
        new ArrayList<>(List.of(QualityLines.contents(inputs.size(), data.stretches())));
    summary.addAll(new QualityLines(data.findings()).inspected());
    Iterable<Inspection> each =
        () -> inputs.stream().map(input -> rowsOrNone(input, options)).iterator();
    return new Inspection(summary, Inspection.rowsOf(each));
  }

  private static Inspection rowsOrNone(PriceInput input, ReadOptions options) {
    try {
      return input.reader().inspect(input.path(), options.inPanel());
    } catch (InputException namedInTheSummary) {
      return new Inspection(List.of(), List.of());
    }
  }

  private static boolean isAlone(List<PriceInput> inputs, List<Path> paths) {
    return inputs.size() == 1 && paths.contains(inputs.get(0).path());
  }

  /** Readers name a bad option by its bare key. */
  private static <T> T underData(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (ConfigException e) {
      throw e.under("/data");
    }
  }

  private List<PriceInput> inputs(List<Path> paths) {
    return paths.stream().flatMap(this::inputs).distinct().toList();
  }

  private Stream<PriceInput> inputs(Path path) {
    if (!Files.isDirectory(path)) {
      return Stream.of(
          new PriceInput(path, reader(path, Reader::readsPrices, "prices"), size(path)));
    }
    Optional<PriceInput> whole = input(path);
    if (whole.isPresent()) {
      return whole.stream();
    }
    List<PriceInput> inside =
        entries(path, 1).stream()
            .filter(entry -> !entry.equals(path))
            .filter(entry -> !NOT_DATA.matcher(String.valueOf(entry.getFileName())).matches())
            .flatMap(entry -> input(entry).stream())
            .toList();
    if (inside.isEmpty()) {
      throw new InputException(path + ": this folder holds no price files, such as AAPL.csv");
    }
    return inside.stream();
  }

  /** A file that some reader takes, or a folder that one takes whole. */
  private Optional<PriceInput> input(Path entry) {
    boolean folder = Files.isDirectory(entry);
    return readers.stream()
        .filter(
            reader ->
                folder
                    ? reader.readsFolder(entry)
                    : Files.isRegularFile(entry) && reader.readsPrices(entry))
        .findFirst()
        .map(reader -> new PriceInput(entry, reader, size(entry)));
  }

  private static long size(Path entry) {
    return Files.isDirectory(entry)
        ? list(entry, DEEPEST).stream().mapToLong(DataFiles::size).sum()
        : entry.toFile().length();
  }

  boolean readsCases(Path file) {
    return readers.stream().anyMatch(reader -> reader.readsCases(file));
  }

  Cases cases(Path file) {
    return reader(file, Reader::readsCases, "cases").cases(file);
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
                            + " \"reader\" under \"data\", or load a plugin that reads it.")
                        .formatted(file, content)));
  }

  static List<Path> list(Path folder, int depth) {
    return entries(folder, depth).stream().filter(Files::isRegularFile).toList();
  }

  private static List<Path> entries(Path folder, int depth) {
    try (Stream<Path> entries = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
      return entries.sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      throw new InputException(folder + ": cannot list this folder: " + e.getMessage(), e);
    }
  }
}
