package glad.eval.outside;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.TimeScale;
import glad.api.state.State;
import glad.eval.keys.Delay;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** One table of {@code data.join}, with the columns that some arm names. */
public final class JoinedTable {
  private final TableOrigin origin;
  private final List<String> columns;
  private final Delay lag;
  private final Delay maxAge;

  /** By fold, or all under {@link Supplied#ANY}. */
  private final SortedMap<String, Tracks> folds;

  private final Map<Track, Track> standardised = new ConcurrentHashMap<>();

  JoinedTable(
      TableOrigin origin,
      List<String> columns,
      Delay lag,
      Delay maxAge,
      SortedMap<String, Tracks> folds) {
    this.origin = origin;
    this.columns = List.copyOf(columns);
    this.lag = lag;
    this.maxAge = maxAge;
    this.folds = folds;
  }

  public TableOrigin origin() {
    return origin;
  }

  public List<String> columns() {
    return columns;
  }

  SortedMap<String, Tracks> folds() {
    return folds;
  }

  /** Whether each fold has rows of its own. */
  public boolean hasFolds() {
    return !folds.containsKey(Supplied.ANY);
  }

  /** Another fold's rows never stand in, since that fold may have trained on this one's test. */
  private Track track(int fold, String symbol) {
    if (fold == 0 && hasFolds()) {
      throw new InputException(
          origin.name() + ": a table with a column \"fold\" serves only the folds of a study");
    }
    Tracks tracks = folds.get(hasFolds() ? "" + fold : Supplied.ANY);
    return tracks == null ? Track.EMPTY : tracks.of(symbol);
  }

  /** Whether a bar finds a value in any column; with no columns, whether it finds a row. */
  public boolean serves(int fold, Bars bars, int bar) {
    Track track = track(fold, bars.symbol());
    int last = last(track, bars, bar);
    long oldest = oldest(bars, bar);
    for (int column = 0; column < columns.size(); column++) {
      if (!Double.isNaN(track.latest(column, last, oldest))) {
        return true;
      }
    }
    return columns.isEmpty() && last >= 0 && track.time()[last] >= oldest;
  }

  public String examples(TimeScale scale) {
    return (hasFolds() ? "the folds " + folds.keySet() + ", with " : "")
        + folds.values().iterator().next().examples(scale);
  }

  /** Writes what a bar knows of column {@code picked[i]} to {@code into[places[i]]}. */
  void read(
      int fold, Bars bars, int bar, boolean trailing, int[] picked, int[] places, double[] into) {
    Track given = track(fold, bars.symbol());
    Track track = trailing ? standardised.computeIfAbsent(given, Track::standardised) : given;
    int last = last(track, bars, bar);
    long oldest = oldest(bars, bar);
    for (int i = 0; i < picked.length; i++) {
      into[places[i]] = track.latest(picked[i], last, oldest);
    }
  }

  private int last(Track track, Bars bars, int bar) {
    return bar < lag.bars() ? -1 : track.lastAt(lag.before(bars.time()[bar - lag.bars()]));
  }

  private long oldest(Bars bars, int bar) {
    return maxAge.before(lag.before(bars.time()[Math.max(0, bar - lag.bars() - maxAge.bars())]));
  }

  long bytes() {
    return folds.values().stream().mapToLong(Tracks::bytes).sum();
  }

  State state() {
    State.Builder tracks = State.builder();
    folds.forEach((fold, own) -> tracks.put(fold, own.state()));
    return State.builder()
        .put("origin", origin.state())
        .put("columns", TableOrigin.packed(columns))
        .put("lag", new long[] {lag.bars(), lag.months(), lag.millis()})
        .put("maxAge", new long[] {maxAge.bars(), maxAge.months(), maxAge.millis()})
        .put("folds", tracks.build())
        .build();
  }

  static JoinedTable restore(State state) {
    State stored = state.child("folds");
    SortedMap<String, Tracks> folds = new TreeMap<>();
    stored
        .sharedEntries()
        .keySet()
        .forEach(key -> folds.put(key, Tracks.restore(stored.child(key))));
    return new JoinedTable(
        TableOrigin.restore(state.child("origin")),
        TableOrigin.unpacked(state.text("columns")),
        delay(state.longs("lag")),
        delay(state.longs("maxAge")),
        folds);
  }

  private static Delay delay(long[] parts) {
    return new Delay((int) parts[0], parts[1], parts[2]);
  }
}
