package glad.eval.outside;

import glad.api.InputException;
import glad.api.execute.Heap;
import glad.api.read.DatedTable;
import glad.api.series.TimeScale;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers a table's rows, in any order, into {@link Tracks}. */
final class TracksBuilder {
  private static final int NO_OFFSET = Integer.MIN_VALUE;

  /** A way of {@link BarClock} to place a stamp. */
  interface Placing {
    long time(LocalDateTime stamp, @Nullable ZoneOffset offset, boolean wholeDay);
  }

  private final int width;
  private final SortedMap<String, Rows> bySymbol = new TreeMap<>();
  private long room = Heap.ONE_INPUT.bytes();
  private boolean datesOnly = true;

  TracksBuilder(int width) {
    this.width = width;
  }

  boolean datesOnly() {
    return datesOnly;
  }

  boolean isEmpty() {
    return bySymbol.isEmpty();
  }

  void add(DatedTable.Row row, double[] values) {
    room -= 12L * (width + 2);
    if (room < 0) {
      throw row.fault(
          "the table outgrows half of Java's %d MB here. Name fewer of its columns, or raise -Xmx in GLAD_JAVA_OPTS."
              .formatted(Heap.WHOLE.megabytes()));
    }
    long wall = TimeScale.toTime(row.time());
    datesOnly &= wall % TimeScale.DAY == 0;
    ZoneOffset offset = row.offset();
    bySymbol
        .computeIfAbsent(row.symbol(), name -> new Rows())
        .add(wall, offset == null ? NO_OFFSET : offset.getTotalSeconds(), values);
  }

  /** Empties this builder. Rows that repeat are dropped, and rows that disagree are refused. */
  Tracks build(Placing placing) {
    SortedMap<String, Track> tracks = new TreeMap<>();
    for (var each = bySymbol.entrySet().iterator(); each.hasNext(); each.remove()) {
      var entry = each.next();
      tracks.put(entry.getKey(), entry.getValue().track(entry.getKey(), placing));
    }
    return new Tracks(tracks);
  }

  private final class Rows {
    private long[] wall = new long[4];
    private int[] offset = new int[4];
    private double[] values = new double[4 * width];
    private int size;

    void add(long time, int seconds, double[] row) {
      if (size == wall.length) {
        int grown = size + size / 2;
        wall = Arrays.copyOf(wall, grown);
        offset = Arrays.copyOf(offset, grown);
        values = Arrays.copyOf(values, Math.multiplyExact(grown, width));
      }
      wall[size] = time;
      offset[size] = seconds;
      System.arraycopy(row, 0, values, size++ * width, width);
    }

    private long instant(int row) {
      return wall[row] - (offset[row] == NO_OFFSET ? 0 : 1000L * offset[row]);
    }

    Track track(String symbol, Placing placing) {
      int[] order =
          IntStream.range(0, size)
              .boxed()
              .sorted(Comparator.comparingLong(this::instant))
              .mapToInt(Integer::intValue)
              .toArray();
      int[] kept =
          IntStream.range(0, size)
              .filter(i -> i == 0 || !repeats(order[i - 1], order[i], symbol))
              .map(i -> order[i])
              .toArray();
      long[] placed = new long[kept.length];
      double[] sorted = new double[kept.length * width];
      for (int i = kept.length - 1; i >= 0; i--) {
        int row = kept[i];
        // Judged row by row, so that a later row with a time of day changes no earlier one.
        boolean wholeDay =
            wall[row] % TimeScale.DAY == 0
                && (i == 0 || wall[row] - wall[kept[i - 1]] >= TimeScale.DAY);
        long time =
            placing.time(
                TimeScale.toDateTime(wall[row]),
                offset[row] == NO_OFFSET ? null : ZoneOffset.ofTotalSeconds(offset[row]),
                wholeDay);
        placed[i] = i + 1 < kept.length ? Math.min(time, placed[i + 1]) : time;
        System.arraycopy(values, row * width, sorted, i * width, width);
      }
      return new Track(placed, sorted, width);
    }

    private boolean repeats(int a, int b, String symbol) {
      if (instant(a) != instant(b)) {
        return false;
      }
      if (!Arrays.equals(values, a * width, (a + 1) * width, values, b * width, (b + 1) * width)) {
        throw new InputException(
            "two rows hold %s%s, with different values. Remove one%s."
                .formatted(
                    (datesOnly ? TimeScale.DATE : TimeScale.LOCAL).format(wall[a]),
                    symbol.isEmpty() ? "" : " of " + symbol,
                    symbol.isEmpty()
                        ? ", or name the symbols' column with \"columns\": {\"symbol\": \"NAME\"}"
                        : ""));
      }
      return true;
    }
  }
}
