package glad.cli;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a job writes, and on how many threads. */
final class RunFlags {
  @Option(names = "--out", paramLabel = "DIR", description = "The run folder; default runs/NAME.")
  @Nullable Path out;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one per core.")
  @Nullable Integer threads;

  /** A study's name is its author's text, so it must not steer the folder out of runs/. */
  Path folder(Supplier<String> studyName) {
    return out != null ? out : Path.of("runs", studyName.get().replaceAll("[^\\w.-]+|^\\.+", "_"));
  }
}
