package glad.eval.outside;

import glad.api.series.Moments;
import glad.eval.keys.JoinKeys;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** All that a pipeline wrote, on the clock of a joined table, to be held against another run's. */
public final class PipelineTable {
  public static final PipelineTable EMPTY = new PipelineTable(List.of(), new TreeMap<>(), "");

  private final List<String> columns;

  /** By symbol, followed by its fold if the table has folds. */
  private final SortedMap<String, Track> tracks;

  private final String remark;

  /**
   * The first place where two runs disagree in a column.
   *
   * @param symbol empty if the table has none
   * @param own this run's value, and {@code other} the other's; NaN for none
   * @param largest the largest disagreement anywhere, in spreads of the column; infinite if one run
   *     lacks a value
   */
  public record Change(String symbol, long time, double own, double other, double largest) {}

  private PipelineTable(List<String> columns, SortedMap<String, Track> tracks, String remark) {
    this.columns = columns;
    this.tracks = tracks;
    this.remark = remark;
  }

  /** Reads every column of a file, text included. */
  public static PipelineTable read(Path file, TableContext prices) {
    JoinedTable table = JoinReader.everything(JoinKeys.of(file.toString()), prices);
    SortedMap<String, Track> tracks = new TreeMap<>();
    table
        .folds()
        .forEach(
            (fold, own) ->
                own.symbols()
                    .forEach(
                        symbol ->
                            tracks.put(
                                symbol + (table.hasFolds() ? " in fold " + fold : ""),
                                own.of(symbol))));
    return new PipelineTable(table.columns(), tracks, table.origin().remark());
  }

  public List<String> columns() {
    return columns;
  }

  /** How it was read, for people. */
  public String remark() {
    return remark;
  }

  /** Whether a column has any value up to a time. */
  public boolean hasValue(String column, long until) {
    return tracks.keySet().stream().anyMatch(key -> values(key, column, until).time().length > 0);
  }

  /**
   * Where another run first disagrees with this one, up to a time.
   *
   * @param tolerance in spreads of this run's values for the symbol
   */
  public Optional<Change> change(PipelineTable run, String column, long until, double tolerance) {
    TreeSet<String> keys = new TreeSet<>(tracks.keySet());
    keys.addAll(run.tracks.keySet());
    Change first = null;
    double largest = 0;
    for (String key : keys) {
      Track own = values(key, column, until);
      Track other = run.values(key, column, until);
      double spread = spread(values(key, column, Long.MAX_VALUE).values());
      for (long time :
          LongStream.concat(Arrays.stream(own.time()), Arrays.stream(other.time())).toArray()) {
        double a = own.latest(0, own.lastAt(time), time);
        double b = other.latest(0, other.lastAt(time), time);
        double size = a == b ? 0 : Math.abs(a - b) / spread;
        size = Double.isNaN(size) ? Double.POSITIVE_INFINITY : size;
        largest = Math.max(largest, size);
        if (size > tolerance && (first == null || time < first.time())) {
          first = new Change(key, time, a, b, 0);
        }
      }
    }
    return first == null
        ? Optional.empty()
        : Optional.of(
            new Change(first.symbol(), first.time(), first.own(), first.other(), largest));
  }

  /** Their deviation, or a share of their size if that is more, since rounding follows the size. */
  private static double spread(double[] values) {
    Moments own = values.length == 0 ? new Moments(0, 0) : Moments.of(values);
    return Math.max(own.deviation(), Math.abs(own.mean()) / 20);
  }

  /**
   * How many symbols, at each time, have a value that looks filled in from their next: the last of
   * some that equal it, or one that lies midway to it.
   */
  public Map<Long, Integer> fills(String column) {
    Map<Long, Integer> counts = new TreeMap<>();
    for (String key : tracks.keySet()) {
      Track track = values(key, column, Long.MAX_VALUE);
      double[] v = track.values();
      for (int i = 0; i + 2 < v.length; i++) {
        double step = v[i + 1] - v[i];
        boolean straight = i > 0 && Math.abs(v[i] - v[i - 1] - step) < 1e-6 * Math.abs(step);
        if ((step == 0 || straight)
            && Math.abs(v[i + 2] - v[i + 1] - step) > 1e-6 * Math.abs(step)) {
          counts.merge(track.time()[i], 1, Integer::sum);
        }
      }
    }
    return counts;
  }

  /**
   * How many symbols, at each time, have a value that is news: neither the one before nor the
   * median, as when a flag is raised.
   */
  public Map<Long, Integer> news(String column) {
    Map<Long, Integer> counts = new TreeMap<>();
    for (String key : tracks.keySet()) {
      Track track = values(key, column, Long.MAX_VALUE);
      double[] v = track.values();
      double median = Arrays.stream(v).sorted().skip(v.length / 2).findFirst().orElse(0);
      for (int i = 1; i < v.length; i++) {
        if (v[i] != v[i - 1] && v[i] != median) {
          counts.merge(track.time()[i], 1, Integer::sum);
        }
      }
    }
    return counts;
  }

  /** One column's known values up to a time. */
  private Track values(String key, String name, long until) {
    Track track = tracks.getOrDefault(key, Track.EMPTY);
    int column = columns.indexOf(name);
    int[] rows =
        IntStream.rangeClosed(0, column < 0 ? -1 : track.lastAt(until))
            .filter(row -> !Double.isNaN(track.values()[row * track.width() + column]))
            .toArray();
    return new Track(
        Arrays.stream(rows).mapToLong(row -> track.time()[row]).toArray(),
        Arrays.stream(rows)
            .mapToDouble(row -> track.values()[row * track.width() + column])
            .toArray(),
        1);
  }
}
