package glad.eval.store;

import glad.api.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** A file could not be written, as when the disk is full. */
public final class StorageException extends InputException {
  private static final long serialVersionUID = 1L;

  public StorageException(Path file, IOException cause) {
    super(
        "cannot write %s: %s. Finished work is kept; fix this and run the same command again."
            .formatted(file, reason(cause)),
        cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof FileSystemException e) {
      return e.getReason() == null ? "no usable folder at " + e.getFile() : e.getReason();
    }
    return String.valueOf(cause.getMessage());
  }
}
