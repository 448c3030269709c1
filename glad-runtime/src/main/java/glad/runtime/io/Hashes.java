package glad.runtime.io;

import glad.runtime.file.Digests;
import glad.runtime.plugin.Origin;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** SHA-256 hashes as 64 hexadecimal digits. They depend on contents, never on file times. */
public final class Hashes {
  private static final Map<Origin, String> CODE = new ConcurrentHashMap<>();

  private Hashes() {}

  public static String sha256(byte[] bytes) {
    return Digests.of(bytes);
  }

  /** The hash of the text's UTF-8 bytes. */
  public static String sha256(String text) {
    return sha256(text.getBytes(StandardCharsets.UTF_8));
  }

  /** The hash of a file's bytes; one that cannot be read is a {@link glad.api.InputException}. */
  public static String ofFile(Path file) {
    return Digests.ofFile(file);
  }

  /** The hash of the jar or class folder that holds this class, computed once per JVM. */
  public static String ofCode(Class<?> type) {
    return CODE.computeIfAbsent(Origin.of(type), origin -> origin.hash(Digests::ofCode));
  }
}
