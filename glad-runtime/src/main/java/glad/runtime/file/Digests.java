package glad.runtime.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** SHA-256 of bytes, files and class folders. */
public final class Digests {
  private Digests() {}

  public static String of(byte[] bytes) {
    return HexFormat.of().formatHex(start().digest(bytes));
  }

  public static String ofFile(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return finish(start(), in);
    } catch (IOException e) {
      throw FileFaults.reading(file, e);
    }
  }

  /** The hash of a jar, or of the names and contents of all files under a folder. */
  public static String ofCode(Path code) {
    if (!Files.isDirectory(code)) {
      return ofFile(code);
    }
    try (Stream<Path> files = Files.walk(code)) {
      return of(
          files
              .filter(Files::isRegularFile)
              .map(file -> code.relativize(file) + " " + ofFile(file))
              .map(line -> line.replace(File.separatorChar, '/'))
              .sorted()
              .collect(Collectors.joining("\n"))
              .getBytes(UTF_8));
    } catch (IOException e) {
      throw FileFaults.reading(code, e);
    }
  }

  static MessageDigest start() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }

  /** Adds the rest of a stream, in constant memory. */
  static String finish(MessageDigest digest, InputStream rest) throws IOException {
    byte[] buffer = new byte[1 << 16];
    for (int count = rest.read(buffer); count >= 0; count = rest.read(buffer)) {
      digest.update(buffer, 0, count);
    }
    return HexFormat.of().formatHex(digest.digest());
  }
}
