package glad.eval.outside;

import glad.api.series.TimeScale;
import glad.api.state.State;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A table's tracks by symbol. One without symbols has a single track, which serves them all. */
final class Tracks {
  private final SortedMap<String, Track> bySymbol;
  private final Map<String, Track> lookup;

  /** Takes the tracks by the names that the prices have for their symbols. */
  Tracks(SortedMap<String, Track> bySymbol) {
    this.bySymbol = Collections.unmodifiableSortedMap(bySymbol);
    lookup = Map.copyOf(bySymbol);
  }

  Track of(String symbol) {
    return lookup.getOrDefault("", lookup.getOrDefault(symbol, Track.EMPTY));
  }

  /** The same rows, so many milliseconds later. */
  Tracks later(long millis) {
    SortedMap<String, Track> moved = new TreeMap<>(bySymbol);
    moved.replaceAll(
        (symbol, track) ->
            new Track(
                Arrays.stream(track.time()).map(time -> time + millis).toArray(),
                track.values(),
                track.width()));
    return new Tracks(moved);
  }

  Set<String> symbols() {
    return bySymbol.keySet();
  }

  long bytes() {
    return bySymbol.values().stream()
        .mapToLong(track -> 8L * track.time().length + 8L * track.values().length)
        .sum();
  }

  /** A few symbols with their periods, for a message about a table that matches nothing. */
  String examples(TimeScale scale) {
    return bySymbol.entrySet().stream()
        .limit(3)
        .map(
            entry -> {
              long[] time = entry.getValue().time();
              return "%s from %s to %s"
                  .formatted(
                      entry.getKey().isEmpty() ? "rows" : '"' + entry.getKey() + '"',
                      scale.format(time[0]),
                      scale.format(time[time.length - 1]));
            })
        .collect(Collectors.joining(", "));
  }

  State state() {
    State.Builder state = State.builder();
    bySymbol.forEach(
        (symbol, track) ->
            state.put(
                ":" + symbol,
                State.builder().put("time", track.time()).put("values", track.values()).build()));
    return state.build();
  }

  static Tracks restore(State state) {
    SortedMap<String, Track> tracks = new TreeMap<>();
    for (String key : state.sharedEntries().keySet()) {
      long[] time = state.child(key).longs("time");
      double[] values = state.child(key).doubles("values");
      tracks.put(key.substring(1), new Track(time, values, values.length / time.length));
    }
    return new Tracks(tracks);
  }
}
