package glad.eval.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import glad.eval.result.Csv;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberOutput;

/** The bytes that {@link Csv} would write, made without a string for each number. */
public final class Lines {
  private static final int MOST_TEXTS_KEPT = 1 << 16;

  private final Map<Object, byte[]> texts = new HashMap<>();
  private byte[] bytes = new byte[1 << 12];
  private int size;

  Lines() {}

  /** Adds one line. */
  public void row(@Nullable Object... cells) {
    for (int i = 0; i < cells.length; i++) {
      cell(cells[i], i + 1 < cells.length ? ',' : '\n');
    }
  }

  /** Adds one cell and the character that ends it. */
  void cell(@Nullable Object cell, char end) {
    if (cell instanceof Double number) {
      reserve(NumberOutput.MAX_DOUBLE_BYTES);
      size = Double.isFinite(number) ? NumberOutput.outputDouble(number, bytes, size) : size;
    } else if (cell != null && !cell.equals("")) {
      if (texts.size() == MOST_TEXTS_KEPT) {
        texts.clear();
      }
      byte[] text = texts.computeIfAbsent(cell, each -> Csv.cell(each).getBytes(UTF_8));
      add(text, 0, text.length);
    }
    reserve(1);
    bytes[size++] = (byte) end;
  }

  /** Adds text as it is. */
  void add(String text) {
    byte[] encoded = text.getBytes(UTF_8);
    add(encoded, 0, encoded.length);
  }

  void add(byte[] source, int from, int to) {
    reserve(to - from);
    System.arraycopy(source, from, bytes, size, to - from);
    size += to - from;
  }

  /** Adds again what was added between these indices. */
  void repeat(int from, int to) {
    reserve(to - from);
    add(bytes, from, to);
  }

  int size() {
    return size;
  }

  /** Takes out the bytes from this index on. */
  byte[] cut(int from) {
    byte[] tail = Arrays.copyOfRange(bytes, from, size);
    size = from;
    return tail;
  }

  /** Writes everything, and starts afresh. */
  void moveTo(OutputStream out) {
    try {
      out.write(bytes, 0, size);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    size = 0;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (size + more));
    }
  }
}
