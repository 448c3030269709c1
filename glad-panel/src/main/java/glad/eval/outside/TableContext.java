package glad.eval.outside;

import glad.api.read.DatedTable;
import glad.api.read.ReadOptions;
import glad.api.series.Bars;
import glad.api.series.Symbols;
import glad.api.series.TimeScale;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What reading an outside table takes from its study.
 *
 * @param folder where paths start
 * @param stretches the prices; at least one
 * @param stamps as in {@link glad.api.read.Prices#stamps}
 * @param timeZone of the prices, if the study states it
 */
public record TableContext(
    Readers files,
    Path folder,
    List<Bars> stretches,
    Symbols symbols,
    Map<String, Set<Long>> stamps,
    @Nullable String timeZone) {

  public static TableContext of(
      Readers files,
      Path folder,
      List<Bars> stretches,
      Map<String, Set<Long>> stamps,
      @Nullable String timeZone) {
    Symbols symbols = new Symbols(stretches.stream().map(Bars::symbol).toList());
    return new TableContext(files, folder, stretches, symbols, stamps, timeZone);
  }

  TimeScale scale() {
    return stretches.get(0).scale();
  }

  /** The study's readers. */
  public interface Readers {
    /** Hands over each table of a file or folder. */
    void dated(Path path, ReadOptions options, Consumer<DatedTable> reading);

    /** The files that {@link #dated} reads, in a fixed order. */
    List<Path> contents(Path path);
  }
}
