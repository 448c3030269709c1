package glad.runtime.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.Random;

/** Writes a file so that a reader, or a crash, sees the old content or the new, never a part. */
public final class AtomicFile {
  /** Ends the name of a file being written; a killed process may leave one behind. */
  public static final String TEMPORARY_SUFFIX = ".glad-tmp";

  private AtomicFile() {}

  public static void write(Path target, byte[] content) throws IOException {
    write(target, out -> out.write(content));
  }

  /** Makes missing folders. {@code content} may close the stream, and need not. */
  public static void write(Path target, IoConsumer<OutputStream> content) throws IOException {
    // A rename would replace a device or a pipe instead of writing to it.
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new FileSystemException(target.toString(), null, "it is not an ordinary file");
    }
    String random = HexFormat.of().toHexDigits(new Random().nextLong());
    Path temporary =
        target.resolveSibling("." + target.getFileName() + "." + random + TEMPORARY_SUFFIX);
    Path folder = target.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // Files.createTempFile would make the result readable by its owner alone.
    FileChannel channel =
        FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try {
      try (channel) {
        OutputStream out = flushedOnClose(channel);
        content.accept(out);
        out.flush();
        channel.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static OutputStream flushedOnClose(FileChannel channel) {
    return new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
      @Override
      public void close() throws IOException {
        flush();
      }
    };
  }
}
