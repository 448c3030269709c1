package glad.data.file;

import glad.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/**
 * Bytes that can be read several times.
 *
 * @param name what messages call them
 */
public record Source(Path name, Opener opener) {
  /** In bytes, packed or not. */
  static final long LARGEST = 8L << 30;

  private static final int BUFFER = 1 << 14;

  /** Starts a new reading. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  /** A file's bytes, unpacked if its name ends in {@code .gz}. */
  public static Source of(Path file) {
    requireFile(file);
    return new Source(file, () -> open(file));
  }

  static void requireFile(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + (Files.exists(file) ? ": not a file" : ": no such file"));
    }
  }

  private static InputStream open(Path file) throws IOException {
    if (Files.size(file) > LARGEST) {
      throw new InputException(file + ": is over the limit of 8 GiB; split it by symbol or date");
    }
    if (!FileNames.hasExtension(file, ".gz")) {
      return Files.newInputStream(file);
    }
    SeekableByteChannel packed = Files.newByteChannel(file);
    try {
      InputStream bytes = new GZIPInputStream(Channels.newInputStream(packed), BUFFER);
      return new Unpacked(bytes, file, packed::position, LARGEST);
    } catch (IOException e) {
      packed.close();
      throw e;
    }
  }
}
