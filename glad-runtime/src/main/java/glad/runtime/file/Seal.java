package glad.runtime.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import glad.api.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ObjectNode;

/**
 * The first metadata entries of a state file: format, version, size and checksum. They stand at
 * fixed places, so a file is verified before any of it is parsed. The checksum covers the whole
 * file, with its own digits set to 0.
 */
public final class Seal {
  private static final int VERSION = 1;
  private static final int OPENING_BYTES = 256;
  private static final String BLANK_SIZE = "0".repeat(16);
  private static final String BLANK_CHECKSUM = "0".repeat(64);

  /** Every version starts like this, after the eight bytes of the safetensors header's length. */
  private static final Pattern FORMAT =
      Pattern.compile(
          "(?s).{8}\\{\"__metadata__\":\\{\"format\":\"glad\",\"version\":\"(\\d{1,9})\"");

  private static final Pattern SEALED =
      Pattern.compile(
          FORMAT.pattern() + ",\"size\":\"(?<size>[0-9a-f]{16})\",\"sha256\":\"(?<sum>.{64})\"");

  private Seal() {}

  /** Starts empty metadata with the entries that {@link #apply} fills in. */
  static ObjectNode reserve(ObjectNode metadata) {
    return metadata
        .put("format", "glad")
        .put("version", Integer.toString(VERSION))
        .put("size", BLANK_SIZE)
        .put("sha256", BLANK_CHECKSUM);
  }

  static void apply(byte[] file) {
    Matcher seal = SEALED.matcher(text(file));
    if (!seal.lookingAt()) {
      throw new IllegalArgumentException("no room was reserved for the seal");
    }
    overwrite(file, seal.start("size"), HexFormat.of().toHexDigits((long) file.length));
    overwrite(file, seal.start("sum"), Digests.of(file));
  }

  static void verify(byte[] file, String source) {
    try {
      verify(new ByteArrayInputStream(file), file.length, source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Refuses a foreign, newer or damaged file of this size. */
  public static void verify(InputStream in, long size, String source) throws IOException {
    byte[] opening = in.readNBytes(OPENING_BYTES);
    Matcher format = FORMAT.matcher(text(opening));
    if (!format.lookingAt()) {
      throw new InputException(
          source + ": is not a file that GLAD saved, or its start is damaged or missing");
    }
    int version = Integer.parseInt(format.group(1));
    if (version > VERSION) {
      throw new InputException(
          source
              + ": was saved by a newer GLAD (format version "
              + version
              + ", and this one reads "
              + VERSION
              + "); upgrade GLAD to use it");
    }
    Matcher seal = SEALED.matcher(text(opening));
    if (!seal.lookingAt()) {
      throw damaged(source, "its header is incomplete");
    }
    long written = HexFormat.fromHexDigitsToLong(seal.group("size"));
    if (written != size || size > Integer.MAX_VALUE) {
      throw damaged(source, "it has " + size + " bytes, but " + written + " were written");
    }
    overwrite(opening, seal.start("sum"), BLANK_CHECKSUM);
    MessageDigest digest = Digests.start();
    digest.update(opening);
    if (!Digests.finish(digest, in).equals(seal.group("sum"))) {
      throw damaged(source, "its checksum does not match");
    }
  }

  static InputException damaged(String source, String evidence) {
    return new InputException(
        source + ": is damaged (" + evidence + "); restore it from a copy or make it again");
  }

  private static String text(byte[] file) {
    return new String(file, 0, Math.min(file.length, OPENING_BYTES), ISO_8859_1);
  }

  private static void overwrite(byte[] file, int at, String digits) {
    System.arraycopy(digits.getBytes(ISO_8859_1), 0, file, at, digits.length());
  }
}
