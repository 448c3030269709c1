package glad.eval.outside;

import glad.api.read.DatedTable;
import glad.api.read.ReadOptions;
import glad.api.series.TimeScale;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What reading an outside table takes from its study.
 *
 * @param folder where paths start
 * @param scale of the bars
 * @param timeZone of the prices, if the study states it
 */
public record TableContext(Readers files, Path folder, TimeScale scale, @Nullable String timeZone) {
  /** The study's readers. */
  public interface Readers {
    /** Hands over each table of a file or folder. */
    void dated(Path path, ReadOptions options, Consumer<DatedTable> reading);

    /** The files that {@link #dated} reads, in a fixed order. */
    List<Path> contents(Path path);
  }
}
