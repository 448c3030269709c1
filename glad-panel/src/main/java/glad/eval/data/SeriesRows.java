package glad.eval.data;

import glad.api.read.DatedTable;
import glad.api.read.Finding;
import glad.api.series.Bars;
import glad.api.series.Holes;
import glad.api.series.TimeScale;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One symbol's rows of series, which may come in any order. */
final class SeriesRows {
  /** What a row takes in memory beside its values, counted in values. */
  static final int OVERHEAD = 4;

  /** The kinds of finding that it has. */
  static final int KINDS = 4;

  private final String symbol;
  private final @Nullable ZoneId zone;

  /** By instant if the zone is known, and otherwise by the clock. */
  private final NavigableMap<Long, Entry> rows = new TreeMap<>();

  private @Nullable Boolean zoned;
  private int repeats;

  /** A row with its time as written. */
  private record Entry(long clock, double[] values) {}

  SeriesRows(String symbol, @Nullable ZoneId zone) {
    this.symbol = symbol;
    this.zone = zone;
  }

  void add(DatedTable.Row row, double[] values) {
    ZoneId own = row.offset() == null ? zone : row.offset();
    if (zoned != null && zoned != (own != null)) {
      throw row.fault("some times have a zone and some do not; give \"data\" a \"timeZone\".");
    }
    zoned = own != null;
    ZonedDateTime time = row.time().atZone(own == null ? ZoneOffset.UTC : own);
    // When clocks go back, an hour comes twice.
    boolean seen = rows.containsKey(time.toInstant().toEpochMilli());
    long instant = (seen ? time.withLaterOffsetAtOverlap() : time).toInstant().toEpochMilli();
    Entry other = rows.putIfAbsent(instant, new Entry(TimeScale.toTime(row.time()), values));
    if (other != null && !Arrays.equals(other.values, values)) {
      throw row.fault(
          ("%s already has other values at this time. If the table holds several series, name the"
                  + " column that tells them apart, as in \"columns\": {\"symbol\": \"NAME\"} under"
                  + " \"data\". If clocks went back, set \"timeZone\" there.")
              .formatted(symbol));
    }
    repeats += other == null ? 0 : 1;
  }

  boolean knows(int column) {
    return rows.values().stream().anyMatch(row -> !Double.isNaN(row.values[column]));
  }

  /** Whether each row is at a midnight of its own. */
  boolean holdsDatesOnly() {
    return rows.values().stream()
            .mapToLong(Entry::clock)
            .filter(clock -> clock % TimeScale.DAY == 0)
            .distinct()
            .count()
        == rows.size();
  }

  /**
   * The rows from the first with a value to the last, parted at each hole.
   *
   * @param columns the place of each series among a row's values
   * @param daily whether times are dates, as written
   */
  List<Bars> stretches(Map<String, Integer> columns, boolean daily, Consumer<Finding> findings) {
    while (!rows.isEmpty() && isBlank(rows.firstEntry().getValue())) {
      rows.pollFirstEntry();
    }
    while (!rows.isEmpty() && isBlank(rows.lastEntry().getValue())) {
      rows.pollLastEntry();
    }
    if (rows.isEmpty()) {
      findings.accept(Finding.unreadable(symbol, "it has no value"));
      return List.of();
    }
    long[] time =
        rows.entrySet().stream()
            .mapToLong(row -> daily ? row.getValue().clock : row.getKey())
            .toArray();
    SortedMap<String, double[]> series = new TreeMap<>();
    columns.forEach(
        (name, column) ->
            series.put(
                name, rows.values().stream().mapToDouble(row -> row.values[column]).toArray()));
    TimeScale scale =
        daily ? TimeScale.DATE : Boolean.TRUE.equals(zoned) ? TimeScale.UTC : TimeScale.LOCAL;
    Bars whole = Bars.ofColumns(symbol, scale, time, series);
    BitSet holes = Holes.find(time, time.length, scale);
    describe(whole, holes, findings);
    List<Bars> stretches = new ArrayList<>();
    holes.set(time.length);
    for (int from = 0; from < time.length; from = holes.nextSetBit(from + 1)) {
      stretches.add(whole.slice(from, holes.nextSetBit(from + 1)));
    }
    return stretches;
  }

  private static boolean isBlank(Entry row) {
    return Arrays.stream(row.values).allMatch(Double::isNaN);
  }

  private void describe(Bars whole, BitSet holes, Consumer<Finding> findings) {
    long[] time = whole.time();
    if (repeats > 0) {
      String detail = repeats + " rows only repeat another, and are dropped.";
      findings.accept(
          new Finding(symbol, "", "duplicate", Finding.Action.DROPPED, repeats, detail));
    }
    IntStream missing =
        IntStream.range(0, time.length)
            .filter(
                row -> whole.extras().values().stream().anyMatch(own -> Double.isNaN(own[row])));
    tell(
        whole,
        missing,
        "missing-value",
        Finding.Action.NOT_SCORED,
        findings,
        "Rows that lack a value: %d, the first at %s. A window repeats the value before, and no forecast of it is scored.");
    long usual = BarSize.of(time).millis();
    IntStream gaps =
        IntStream.range(1, time.length)
            .filter(
                row -> usual > 0 && !holes.get(row) && 2 * (time[row] - time[row - 1]) > 3 * usual);
    tell(
        whole,
        gaps,
        "gap",
        Finding.Action.KEPT,
        findings,
        "Gaps, such as weekends: %d, the first before %s. A step is one row, so each counts as one step.");
    tell(
        whole,
        holes.stream(),
        "hole",
        Finding.Action.RESTARTED,
        findings,
        "Long holes: %d, the first before %s. No window or forecast reaches across one.");
  }

  /** One finding for all these rows; the sentence takes their number and the first one's time. */
  private void tell(
      Bars whole,
      IntStream rowsConcerned,
      String kind,
      Finding.Action action,
      Consumer<Finding> findings,
      String sentence) {
    int[] all = rowsConcerned.toArray();
    if (all.length > 0) {
      String first = whole.scale().format(whole.time()[all[0]]);
      findings.accept(
          new Finding(
              symbol, first, kind, action, all.length, sentence.formatted(all.length, first)));
    }
  }
}
