package glad.data.prices;

import glad.data.layout.Role;
import glad.data.layout.TableLayout;
import glad.data.time.Stamp;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One symbol's rows as the file gives them, in growing columns of primitives. */
final class Quotes {
  /** The roles of the first numeric columns; the extra channels follow them. */
  private static final Role[] NUMBERS = {
    Role.OPEN, Role.HIGH, Role.LOW, Role.CLOSE, Role.ADJ_CLOSE, Role.ADJ_FACTOR, Role.VOLUME
  };

  /** The place of the close among the {@link #numbers}. */
  static final int CLOSE = index(Role.CLOSE);

  private static final int SPARE_ROWS = 10_000;

  final String symbol;

  /** For each numeric column, where the file has it, or -1. */
  final int[] sources;

  final double[][] numbers;
  final String[][] labels;
  int[] line;
  long[] wall;
  int[] offset;

  /** The time on the file's scale; {@link Timeline} fills it. */
  long[] time = {};

  int size;

  final BadRows bad;

  Quotes(String symbol, TableLayout.Group group, int capacity) {
    this.symbol = symbol;
    bad = new BadRows(symbol);
    line = new int[capacity];
    wall = new long[capacity];
    offset = new int[capacity];
    sources =
        IntStream.concat(
                Arrays.stream(NUMBERS).mapToInt(group::column), Arrays.stream(group.channels()))
            .toArray();
    numbers = new double[sources.length][];
    Arrays.setAll(numbers, i -> new double[sources[i] < 0 ? 0 : capacity]);
    labels = new String[group.labels().length][capacity];
  }

  /** Adds a row whose numbers and labels are still to be set, and returns its index. */
  int append(int lineNumber, Stamp stamp) {
    if (size == line.length) {
      resize(size + size / 2);
    }
    line[size] = lineNumber;
    wall[size] = stamp.wall();
    offset[size] = stamp.offset();
    return size++;
  }

  /** Gives back the room to grow, if that is large, since cleaning needs as much again. */
  void trim() {
    if (line.length - size > SPARE_ROWS) {
      resize(size);
    }
  }

  private void resize(int capacity) {
    line = Arrays.copyOf(line, capacity);
    wall = Arrays.copyOf(wall, capacity);
    offset = Arrays.copyOf(offset, capacity);
    Arrays.setAll(numbers, i -> Arrays.copyOf(numbers[i], sources[i] < 0 ? 0 : capacity));
    Arrays.setAll(labels, i -> Arrays.copyOf(labels[i], capacity));
  }

  boolean has(Role role) {
    return sources[index(role)] >= 0;
  }

  /** NaN if the cell is empty or the file has no such column. */
  double get(Role role, int row) {
    double[] column = numbers[index(role)];
    return column.length == 0 ? Double.NaN : column[row];
  }

  double[] channel(int channel) {
    return numbers[NUMBERS.length + channel];
  }

  /** The row's instant, or its wall clock if it has no offset. */
  long instant(int row) {
    return offset[row] == Stamp.NO_OFFSET ? wall[row] : wall[row] - 1000L * offset[row];
  }

  boolean sameValues(int row, int other) {
    return Arrays.stream(numbers)
            .allMatch(each -> each.length == 0 || Double.compare(each[row], each[other]) == 0)
        && Arrays.stream(labels).allMatch(each -> each[row].equals(each[other]));
  }

  /** Keeps the given rows, in the given order. */
  void select(int[] rows) {

    line = pick(line, rows);
    offset = pick(offset, rows);
    wall = pick(wall, rows);
    time = time.length == 0 ? time : pick(time, rows);
    Arrays.setAll(numbers, i -> sources[i] < 0 ? numbers[i] : pick(numbers[i], rows));
    Arrays.setAll(labels, i -> pick(labels[i], rows));
    size = rows.length;
  }

  /** Drops the rows that pass a test, which sees each once, in order. */
  void removeIf(IntPredicate unwanted) {
    int[] rows = new int[size];
    int kept = 0;
    for (int row = 0; row < size; row++) {
      if (!unwanted.test(row)) {
        rows[kept++] = row;
      }
    }
    if (kept < size) {
      select(Arrays.copyOf(rows, kept));
    }
  }

  private static int index(Role role) {
    return switch (role) {
      case OPEN -> 0;
      case HIGH -> 1;
      case LOW -> 2;
      case CLOSE -> 3;
      case ADJ_CLOSE -> 4;
      case ADJ_FACTOR -> 5;
      case VOLUME -> 6;
      default -> throw new IllegalArgumentException(role + " holds no numbers");
    };
  }

  private static int[] pick(int[] values, int[] rows) {
    return Arrays.stream(rows).map(row -> values[row]).toArray();
  }

  static long[] pick(long[] values, int[] rows) {
    long[] picked = new long[rows.length];
    Arrays.setAll(picked, i -> values[rows[i]]);
    return picked;
  }

  static double[] pick(double[] values, int[] rows) {
    return Arrays.stream(rows).mapToDouble(row -> values[row]).toArray();
  }

  static String[] pick(String[] values, int[] rows) {
    return Arrays.stream(rows).mapToObj(row -> values[row]).toArray(String[]::new);
  }
}
