package glad.eval.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Stream;

/** Moving and clearing the files within a run folder. */
final class FileMoves {
  private FileMoves() {}

  static void move(Path from, Path to) throws IOException {
    RunFolder.ensureFolder(Objects.requireNonNull(to.getParent()));
    // A rename, unless a linked folder leads to another disk.
    Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
  }

  /** Deletes these files of a folder of ours, and then any folders that this leaves empty. */
  static void clear(Path root, Collection<String> names) {
    for (String name : names) {
      Path file = root.resolve(name);
      while (file != null
          && file.startsWith(root)
          && (file.toFile().delete() || !Files.exists(file))) {
        file = file.getParent();
      }
    }
  }

  /** Clears what a killed run left half written. */
  static void removeUnfinished(Path folder) {

    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          if (String.valueOf(file.getFileName()).matches("\\..+\\.glad-tmp")) {
            Files.deleteIfExists(file);
          }
        }
      } catch (IOException e) {
        throw new StorageException(folder, e);
      }
    }
  }
}
