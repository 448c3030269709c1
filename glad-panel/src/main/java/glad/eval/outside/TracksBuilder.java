package glad.eval.outside;

import glad.api.InputException;
import glad.api.execute.Heap;
import glad.api.read.DatedTable;
import glad.api.series.Symbols;
import glad.api.series.TimeScale;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gathers a table's rows, in any order, into {@link Tracks}. */
final class TracksBuilder {
  private static final int NO_OFFSET = Integer.MIN_VALUE;

  /** Rows that are about nothing but their own time. */
  private static final long ITSELF = Long.MIN_VALUE;

  private final int width;
  private final SortedMap<String, Rows> bySymbol = new TreeMap<>();
  private long room = Heap.ONE_INPUT.bytes();
  private final MonthStarts starts = new MonthStarts();
  private boolean datesOnly = true;
  private boolean labelled;
  private boolean published;

  TracksBuilder(int width) {
    this.width = width;
  }

  boolean datesOnly() {
    return datesOnly;
  }

  /** Whether some stamp is the label of a period. */
  boolean labelled() {
    return labelled;
  }

  /** The months that each stamp begins, if all are first days and none is a date of publication. */
  int monthsBegun() {
    return labelled || published ? 0 : starts.months();
  }

  void add(DatedTable.Row row, double[] values) {
    room -= 12L * (width + 4);
    if (room < 0) {
      throw row.fault(
          "the table outgrows half of Java's %d MB here. Name fewer of its columns, or raise -Xmx in GLAD_JAVA_OPTS."
              .formatted(Heap.WHOLE.megabytes()));
    }
    LocalDateTime time = row.time();
    LocalDate end = row.periodEnd();
    LocalDateTime about = row.about();
    long wall = TimeScale.toTime(time);
    datesOnly &= wall % TimeScale.DAY == 0;
    labelled |= end != null;
    published |= about != null;
    starts.add(time);
    ZoneOffset offset = row.offset();
    bySymbol
        .computeIfAbsent(row.symbol(), name -> new Rows())
        .add(
            wall,
            offset == null ? NO_OFFSET : offset.getTotalSeconds(),
            end == null ? 0 : (int) ChronoUnit.DAYS.between(time.toLocalDate(), end) + 1,
            about == null ? ITSELF : TimeScale.toTime(about),
            values);
  }

  /**
   * Empties this builder. Rows that repeat are dropped, and rows that disagree are refused.
   *
   * @param symbols the study's, whose spellings the tracks take
   * @param step of several rows of one time, each about another date, the one to keep, from 1; 0
   *     keeps all, with the latest last
   */
  Tracks build(Symbols symbols, int step, ToLongFunction<Stamp> placing) {
    Map<String, List<String>> spellings =
        bySymbol.keySet().stream()
            .collect(Collectors.groupingBy(name -> symbols.find(name).orElse(name)));
    SortedMap<String, Track> tracks = new TreeMap<>();
    for (var each = bySymbol.entrySet().iterator(); each.hasNext(); each.remove()) {
      var entry = each.next();
      String found = symbols.find(entry.getKey()).orElse(entry.getKey());
      // Of two spellings in one table, only the exact one is sure to be meant.
      String name = spellings.getOrDefault(found, List.of()).size() == 1 ? found : entry.getKey();
      tracks.put(name, entry.getValue().track(name, step, placing));
    }
    return new Tracks(tracks);
  }

  private final class Rows {
    private long[] wall = new long[4];
    private int[] offset = new int[4];

    /** The length of the period that each row labels, or 0. */
    private int[] days = new int[4];

    private long[] about = new long[4];
    private double[] values = new double[4 * width];
    private int size;

    void add(long time, int seconds, int length, long subject, double[] row) {
      if (size == wall.length) {
        int grown = size + size / 2;
        wall = Arrays.copyOf(wall, grown);
        offset = Arrays.copyOf(offset, grown);
        days = Arrays.copyOf(days, grown);
        about = Arrays.copyOf(about, grown);
        values = Arrays.copyOf(values, Math.multiplyExact(grown, width));
      }
      wall[size] = time;
      offset[size] = seconds;
      days[size] = length;
      about[size] = subject;
      System.arraycopy(row, 0, values, size++ * width, width);
    }

    private long instant(int row) {
      return wall[row] - (offset[row] == NO_OFFSET ? 0 : 1000L * offset[row]);
    }

    Track track(String symbol, int step, ToLongFunction<Stamp> placing) {
      int[] order =
          IntStream.range(0, size)
              .boxed()
              .sorted(Comparator.comparingLong(this::instant).thenComparingLong(row -> about[row]))
              .mapToInt(Integer::intValue)
              .toArray();
      int[] distinct =
          IntStream.range(0, size)
              .filter(i -> i == 0 || !repeats(order[i - 1], order[i], symbol))
              .map(i -> order[i])
              .toArray();
      int[] kept = step == 0 ? distinct : atStep(distinct, step);
      long[] placed = new long[kept.length];
      double[] sorted = new double[kept.length * width];
      boolean wholeDay = false;
      for (int i = 0; i < kept.length; i++) {
        int row = kept[i];
        // Judged row by row, so that a later row with a time of day changes no earlier one.
        long since = i == 0 ? Long.MAX_VALUE : wall[row] - wall[kept[i - 1]];
        wholeDay = since == 0 ? wholeDay : wall[row] % TimeScale.DAY == 0 && since >= TimeScale.DAY;
        LocalDateTime time = TimeScale.toDateTime(wall[row]);
        placed[i] =
            placing.applyAsLong(
                new Stamp(
                    symbol,
                    time,
                    offset[row] == NO_OFFSET ? null : ZoneOffset.ofTotalSeconds(offset[row]),
                    wholeDay,
                    days[row] == 0 ? null : time.toLocalDate().plusDays(days[row] - 1L)));
        System.arraycopy(values, row * width, sorted, i * width, width);
      }
      for (int i = kept.length - 2; i >= 0; i--) {
        // What was stamped before a value that is known is known too, unless it spans a period.
        placed[i] = days[kept[i]] > 0 ? placed[i] : Math.min(placed[i], placed[i + 1]);
      }
      Arrays.parallelPrefix(placed, Math::max);
      return new Track(placed, sorted, width);
    }

    /** One row of each time: its only one, or the one so many steps ahead. */
    private int[] atStep(int[] rows, int step) {
      IntStream.Builder kept = IntStream.builder();
      int most = 0;
      for (int first = 0, end; first < rows.length; first = end) {
        end = first + 1;
        while (end < rows.length && instant(rows[end]) == instant(rows[first])) {
          end++;
        }
        most = Math.max(most, end - first);
        if (end - first >= step) {
          kept.add(rows[first + step - 1]);
        }
      }
      if (most > 1 && most < step) {
        throw new InputException(
            "its forecasts reach %d steps ahead, and the study's horizon is %d"
                .formatted(most, step));
      }
      return most == 1 ? rows : kept.build().toArray();
    }

    private boolean repeats(int a, int b, String symbol) {
      if (instant(a) != instant(b) || about[a] != about[b]) {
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
