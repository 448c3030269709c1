package glad.cli;

import glad.api.InputException;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a job writes, and on how many threads. */
final class RunFlags {
  /** At four bytes each, these fit the 255 bytes of a file's name. */
  private static final int MOST_CHARACTERS = 60;

  @Option(names = "--out", paramLabel = "DIR", description = "The run folder; default runs/NAME.")
  @Nullable Path out;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one per core.")
  @Nullable Integer threads;

  Path folder(Supplier<String> studyName) {
    return out != null ? out : folderIn(Path.of("runs"), studyName.get());
  }

  /**
   * A study's name is its author's text, so it must not steer the folder out of {@code runs}. Two
   * names may then be spelled alike, and the later one gets a suffix.
   */
  static Path folderIn(Path runs, String name) {
    String safe = name.replaceAll("[^\\p{L}\\p{M}\\p{N}_.-]+|^\\.+|^$", "_");
    String start = safe.replaceFirst("^(.{" + MOST_CHARACTERS + "}).+", "$1");
    Path suffixed = runs.resolve(start + "-" + Hashes.sha256(name).substring(0, 8));
    boolean tooLong = safe.getBytes(StandardCharsets.UTF_8).length > 255;
    return tooLong || Files.exists(suffixed) || holdsAnother(runs.resolve(safe), name)
        ? suffixed
        : runs.resolve(safe);
  }

  private static boolean holdsAnother(Path folder, String name) {
    try {
      return !Json.readOwn(folder.resolve("manifest.json"))
          .at("/study/name")
          .asString(name)
          .equals(name);
    } catch (InputException noFinishedRun) {
      return false;
    }
  }
}
