package glad.data.file;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Lets fastexcel read cells of the type {@code d}, which hold ISO dates and which it refuses. They
 * are given the type {@code e}, whose text it hands over unchanged.
 */
final class IsoDateCells {
  /** The four bytes before a cell's type: a space, t, = and a quote. */
  private static final int BEFORE_TYPE = ' ' << 24 | 't' << 16 | '=' << 8 | '"';

  private IsoDateCells() {}

  /** A packed copy of the workbook, if it needs one. Either way, every part is read to its end. */
  static Optional<byte[]> retyped(Archive book) throws IOException {
    boolean any = false;
    for (Source part : book.parts()) {
      any |= copy(part, OutputStream.nullOutputStream());
    }
    if (!any) {
      return Optional.empty();
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(packed)) {
      zip.setLevel(1);
      for (Source part : book.parts()) {
        zip.putNextEntry(new ZipEntry(part.name().toString().replace('\\', '/')));
        copy(part, zip);
      }
    }
    return Optional.of(packed.toByteArray());
  }

  private static boolean copy(Source part, OutputStream out) throws IOException {
    boolean any = false;
    byte[] bytes = new byte[1 << 16];
    int recent = 0;
    try (InputStream in = part.opener().open()) {
      for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
        for (int i = 0; i < count; i++) {
          if (bytes[i] == 'd' && recent == BEFORE_TYPE) {
            bytes[i] = 'e';
            any = true;
          }
          recent = recent << 8 | (bytes[i] == '\'' ? '"' : bytes[i] & 0xFF);
        }
        out.write(bytes, 0, count);
      }
    }
    return any;
  }
}
