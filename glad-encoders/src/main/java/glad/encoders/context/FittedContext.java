package glad.encoders.context;

import glad.api.encode.Embeddings;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.State;
import glad.encoders.series.ClosingHours;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The groups that its state names, whatever today's settings and defaults are. That is how a stored
 * model keeps the features that it was fitted with.
 */
final class FittedContext implements FittedEncoder {
  static final String LEVELS = "levels";
  static final String CLOCK = "clockHorizon";
  static final String RHYTHM = "rhythm";
  static final String PEERS = "peers";
  static final String LATE_PEERS = "latePeers";
  static final String HOURS_DIFFER = "hoursDiffer";

  private static final String NAMES = "names";
  private static final String WIDTH = "width";

  private final State state;
  private final List<FeatureGroup> groups = new ArrayList<>();

  FittedContext(State state) {
    this.state = state;
    // A pretrained fit may meet a target with covariates, although its own had none.
    groups.add(
        new TrailingFeatures(
            !state.has(NAMES)
                || columnNames().stream().anyMatch(name -> name.startsWith("target_"))));
    if (state.has(LEVELS)) {
      groups.add(ExtraLevels.restore(state.child(LEVELS)));
    }
    if (state.has(CLOCK)) {
      groups.add(new TimeOfDay(state.integer(CLOCK)));
    }
    if (state.has(RHYTHM)) {
      groups.add(new QuarterlyRhythm());
    }
    if (needsPeers()) {
      groups.add(new PeerMeans(state.has(LATE_PEERS) ? 1 : 0));
    }
  }

  /** Completes a state with its columns' names. */
  static State named(State.Builder groups, List<String> names) {
    State.Builder byIndex = State.builder();
    for (int column = 0; column < names.size(); column++) {
      byIndex.put(String.valueOf(column), names.get(column));
    }
    return groups.put(NAMES, byIndex.build()).put(WIDTH, names.size()).build();
  }

  @Override
  public Embeddings encode(List<Window> windows) {
    int width = state.integer(WIDTH);
    float[][] rows = new float[windows.size()][width];
    for (int row : bySymbol(windows)) {
      int at = 0;
      for (FeatureGroup group : groups) {
        at = group.write((MarketWindow) windows.get(row), rows[row], at);
      }
      if (at != width) {
        throw new IllegalArgumentException("the window has other columns than those in training");
      }
    }
    return Embeddings.wrap(rows, width);
  }

  /** Rows come date by date, but a symbol's next window finds its year of bars in the cache. */
  private static int[] bySymbol(List<Window> windows) {
    return IntStream.range(0, windows.size())
        .mapToLong(row -> (long) ((MarketWindow) windows.get(row)).symbol().hashCode() << 32 | row)
        .sorted()
        .mapToInt(key -> (int) key)
        .toArray();
  }

  @Override
  public List<String> columnNames() {
    return state.has(NAMES)
        ? IntStream.range(0, state.integer(WIDTH))
            .mapToObj(column -> state.child(NAMES).text(String.valueOf(column)))
            .toList()
        : List.of();
  }

  @Override
  public boolean needsPeers() {
    return state.has(PEERS) || state.has(LATE_PEERS);
  }

  @Override
  public Description describe() {
    return new Description(
        state.has(LATE_PEERS)
            ? Map.of("peers", "a bar late, since the rows do not show that they close together")
            : Map.of(),
        List.of(),
        List.of(),
        state.has(HOURS_DIFFER)
            ? List.of(ClosingHours.FINDING + " So context reads no peers of the same date.")
            : List.of());
  }

  @Override
  public State state() {
    return state;
  }
}
