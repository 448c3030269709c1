package glad.eval.outside;

import glad.api.series.TimeScale;
import glad.api.state.State;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The table of a {@code predictions} arm. */
public final class Supplied {
  /** What a class's name follows in the name of its column. */
  public static final String PROBABILITY_OF = "probability_";

  /** The column of what the table itself says came about. A class that is no number is a hash. */
  public static final String ACTUAL = "actual";

  /** The seed or fold of rows that serve every one. */
  static final String ANY = "*";

  private final TableOrigin origin;
  private final List<String> columns;
  private final Map<Part, Tracks> parts;

  /** Takes the rows by part; there is at least one. */
  Supplied(TableOrigin origin, List<String> columns, Map<Part, Tracks> parts) {
    this.origin = origin;
    this.columns = List.copyOf(columns);
    this.parts = Map.copyOf(parts);
  }

  /** The rows of one seed and fold; {@code label} is empty unless each class has its own rows. */
  record Part(String seed, String fold, String label) {}

  /** One seed's predictions for one fold. */
  public interface Lookup {
    /** A value for each of the table's columns; NaN where it has none. */
    double[] at(String symbol, long time);
  }

  /** How a class, as a table or the study names it, stands in {@link #ACTUAL}. */
  public static double code(String label) {
    String plain = label.toLowerCase(Locale.ROOT).replace("true", "1").replace("false", "0");
    return plain.matches("-?\\d{1,9}([.,]\\d+)?")
        ? Double.parseDouble(plain.replace(',', '.'))
        : plain.isEmpty() ? Double.NaN : plain.hashCode();
  }

  public TableOrigin origin() {
    return origin;
  }

  /**
   * Those of {@code probability}, {@code predicted}, {@code score} and {@link #ACTUAL} that it has,
   * and {@code probability_CLASS} for each class that it names.
   */
  public List<String> columns() {
    return columns;
  }

  /** Another fold's rows never stand in, since that fold may have trained on them. */
  public Lookup lookup(long seed, int fold) {
    List<Tracks> found =
        parts.entrySet().stream()
            .filter(
                entry ->
                    List.of(ANY, "" + seed).contains(entry.getKey().seed())
                        && List.of(ANY, "" + fold).contains(entry.getKey().fold()))
            .map(Map.Entry::getValue)
            .toList();
    return (symbol, time) -> {
      double[] values = new double[columns.size()];
      Arrays.fill(values, Double.NaN);
      for (Tracks tracks : found) {
        Track track = tracks.of(symbol);
        int last = track.lastAt(time);
        for (int column = 0; column < track.width(); column++) {
          double value = track.latest(column, last, time);
          values[column] = Double.isNaN(value) ? values[column] : value;
        }
      }
      return values;
    };
  }

  public String examples(TimeScale scale) {
    return Collections.min(
            parts.entrySet(), Comparator.comparing(entry -> entry.getKey().toString()))
        .getValue()
        .examples(scale);
  }

  long bytes() {
    return parts.values().stream().mapToLong(Tracks::bytes).sum();
  }

  State state() {
    State.Builder tracks = State.builder();
    parts.forEach(
        (key, part) ->
            tracks.put(
                TableOrigin.packed(List.of(key.seed(), key.fold(), key.label())), part.state()));
    return State.builder()
        .put("origin", origin.state())
        .put("columns", TableOrigin.packed(columns))
        .put("parts", tracks.build())
        .build();
  }

  static Supplied restore(State state) {
    Map<Part, Tracks> parts = new HashMap<>();
    State stored = state.child("parts");
    for (String key : stored.sharedEntries().keySet()) {
      List<String> texts = TableOrigin.unpacked(key);
      parts.put(
          new Part(texts.get(0), texts.get(1), texts.get(2)), Tracks.restore(stored.child(key)));
    }
    return new Supplied(
        TableOrigin.restore(state.child("origin")),
        TableOrigin.unpacked(state.text("columns")),
        parts);
  }
}
