package glad.runtime.file;

import glad.api.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The operating system's refusals, in plain words. */
public final class FileFaults {
  private FileFaults() {}

  public static InputException reading(Path file, IOException cause) {
    return new InputException(file + ": cannot be read: " + reason(file, cause), cause);
  }

  public static InputException writing(Path file, IOException cause) {
    return new InputException(file + ": cannot be written: " + reason(file, cause), cause);
  }

  private static String reason(Path file, IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission is denied";
    }
    if (cause instanceof FileAlreadyExistsException taken) {
      return "the file " + taken.getFile() + " is in the way";
    }
    if (Files.isDirectory(file)) {
      return "it is a folder, not a file";
    }
    return cause instanceof FileSystemException refusal && refusal.getReason() != null
        ? refusal.getReason()
        : String.valueOf(cause.getMessage());
  }
}
