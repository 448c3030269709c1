package glad.eval.outside;

import glad.api.series.TimeScale;
import glad.api.state.State;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** A table's tracks by symbol. One without symbols has a single track, which serves them all. */
final class Tracks {
  private final SortedMap<String, Track> bySymbol;
  private final Map<String, Track> loosely = new HashMap<>();
  private final Map<String, Track> found = new ConcurrentHashMap<>();

  Tracks(SortedMap<String, Track> bySymbol) {
    this.bySymbol = Collections.unmodifiableSortedMap(bySymbol);
    bySymbol.forEach((symbol, track) -> loosely.merge(loose(symbol), track, (a, b) -> Track.EMPTY));
  }

  /** Spreadsheets and pandas turn the code 000001 into 1, and file names lose their case. */
  private static String loose(String symbol) {
    return symbol.toUpperCase(Locale.ROOT).replaceFirst("^0*(\\d+)(\\.0)?$", "$1");
  }

  Track of(String symbol) {
    return found.computeIfAbsent(
        symbol,
        name ->
            bySymbol.getOrDefault(
                bySymbol.containsKey("") ? "" : name,
                loosely.getOrDefault(loose(name), Track.EMPTY)));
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
