package glad.data.text;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A row whose cells lie end to end in one array, so that numbers and dates are read without making
 * a string of each. It is refilled for every row: copy what must outlast it.
 */
public final class CharRow extends AbstractList<String> implements RandomAccess {
  private char[] chars = new char[256];

  /** Where each cell starts, and then where the last ends. */
  private int[] bounds = new int[16];

  private int size;

  @Override
  public void clear() {
    size = 0;
  }

  public void addCell(char[] source, int offset, int length) {
    int start = bounds[size];
    if (start + length > chars.length) {
      chars = Arrays.copyOf(chars, 2 * (start + length));
    }
    if (size + 2 > bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    System.arraycopy(source, offset, chars, start, length);
    bounds[++size] = start + length;
  }

  /** The shared array that {@link #start} points into. */
  public char[] sharedChars() {
    return chars;
  }

  /** Where a cell starts, which is where the one before it ends. */
  public int start(int column) {
    return bounds[column];
  }

  public boolean isBlank() {
    boolean digit = bounds[size] > 0 && Cells.isDigit(chars[bounds[size] - 1]);
    return !digit && Cells.width(this) == 0;
  }

  @Override
  public String get(int column) {
    Objects.checkIndex(column, size);
    return new String(chars, bounds[column], bounds[column + 1] - bounds[column]);
  }

  @Override
  public int size() {
    return size;
  }
}
