package glad.eval.lookahead;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.eval.outside.PipelineTable;
import glad.eval.outside.TableContext;
import glad.eval.panel.Clocks;
import glad.eval.result.Csv;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Runs a user's pipeline on a history, each time in a new folder, so that no run finds another's
 * files.
 */
record PipelineRuns(TableContext prices, BiConsumer<Path, Path> pipeline) {

  /** The pipeline itself failed, or wrote no table. */
  static final class Failure extends InputException {
    private static final long serialVersionUID = 1;

    Failure(String message, Throwable cause) {
      super(message, cause);
    }
  }

  /** What it writes when given the bars up to a time. */
  PipelineTable upTo(long time) {
    Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    try {
      folder = Files.createTempDirectory("glad-lookahead");
      try {
        write(Files.createDirectory(folder.resolve("prices")), time);
        return run(folder.resolve("prices"), folder.resolve("out.csv"), time);
      } finally {
        delete(folder);
      }
    } catch (IOException e) {
      throw new InputException("cannot write the prices to " + folder + ": " + e.getMessage(), e);
    }
  }

  private PipelineTable run(Path in, Path out, long time) throws IOException {
    try {
      pipeline.accept(in, out);
      if (!Files.isRegularFile(out)) {
        throw new InputException("the command wrote no file to {out}");
      }
      try (Stream<String> lines = Files.lines(out, StandardCharsets.ISO_8859_1)) {
        if (lines.filter(line -> !line.isBlank()).limit(2).count() < 2) {
          return PipelineTable.EMPTY;
        }
      }
      return PipelineTable.read(out, prices);
    } catch (InputException e) {
      String history =
          time == Long.MAX_VALUE
              ? "on the whole history, "
              : "on the prices up to " + prices.stretches().get(0).scale().format(time) + ", ";
      throw new Failure(
          history + String.valueOf(e.getMessage()).replace(out.toString(), "{out}"), e);
    }
  }

  private void write(Path folder, long time) throws IOException {
    for (Map.Entry<String, List<Bars>> symbol : Clocks.bySymbol(prices.stretches()).entrySet()) {
      if (symbol.getValue().get(0).time()[0] > time) {
        continue;
      }
      // A hyphen spells the same symbol as a slash does, and no name can leave the folder.
      Path file =
          folder.resolve(symbol.getKey().replaceAll("[\\\\/:*?\"<>|\\p{Cc}]", "-") + ".csv");
      if (Files.exists(file)) {
        throw new InputException("two symbols would share the file " + file.getFileName());
      }
      try (Writer out = Files.newBufferedWriter(file, StandardOpenOption.CREATE_NEW)) {
        Csv csv = new Csv(out, "Date,Open,High,Low,Close,Volume");
        for (Bars bars : symbol.getValue()) {
          for (int bar = 0; bar < bars.size() && bars.time()[bar] <= time; bar++) {
            csv.row(
                bars.scale().format(bars.time()[bar]),
                bars.open()[bar],
                bars.high()[bar],
                bars.low()[bar],
                bars.close()[bar],
                bars.volume()[bar]);
          }
        }
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
    }
  }
}
