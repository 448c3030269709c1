package glad.data.file;

import glad.api.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.apache.commons.io.input.ProxyInputStream;

/** A stream that is being unpacked, and is refused as soon as it passes a limit. */
final class Unpacked extends ProxyInputStream {
  /** Prices pack to between a third and a thirtieth of their size. */
  private static final int LARGEST_RATIO = 200;

  private static final long HARMLESS = 32L << 20;

  /** How many packed bytes lie behind those unpacked so far, at most. */
  interface PackedSize {
    long get() throws IOException;
  }

  private final Path file;
  private final PackedSize packed;
  private final long limit;
  private long count;

  Unpacked(InputStream in, Path file, PackedSize packed, long limit) {
    super(in);
    this.file = file;
    this.packed = packed;
    this.limit = limit;
  }

  static void check(Path file, long unpacked, long packed, long limit) {
    if (unpacked > limit) {
      throw new InputException(
          "%s: unpacks to more than the limit of %s GiB; split it by symbol or date"
              .formatted(file, limit >> 30));
    }
    if (unpacked > HARMLESS && unpacked / LARGEST_RATIO > packed) {
      throw new InputException(
          ("%s: unpacks to more than the limit of %s times its size. If it does hold prices,"
                  + " unpack it first, or save it as CSV.")
              .formatted(file, LARGEST_RATIO));
    }
  }

  @Override
  protected void afterRead(int bytes) throws IOException {
    count += Math.max(0, bytes);
    if (count > HARMLESS) {
      check(file, count, packed.get(), limit);
    }
  }
}
