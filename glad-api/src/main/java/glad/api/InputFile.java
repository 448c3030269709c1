package glad.api;

import java.nio.file.Path;

/**
 * A {@link Setting} that names a file. A study writes it as a path from its own folder. The host
 * reads the file once, keys stored results by its contents, lists it in the manifest, and carries
 * it to workers and into saved models. A file that cannot be read is an {@link InputException},
 * thrown when its contents are first asked for.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface InputFile {
  /** The path as the study wrote it, for messages. */
  String name();

  /** A copy of the contents. */
  byte[] bytes();

  /** A temporary copy with the same file name, for libraries that take a path. Only read it. */
  Path path();

  /** The SHA-256 of the contents, as 64 hexadecimal digits. */
  String sha256();
}
