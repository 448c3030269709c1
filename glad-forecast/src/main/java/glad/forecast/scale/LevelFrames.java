package glad.forecast.scale;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Moments;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Standardises each field by its symbol's training mean and deviation, as the GLAD paper does.
 *
 * @param pooled the levels of all symbols together, for a symbol that had no training rows
 */
record LevelFrames(SortedMap<String, Levels> bySymbol, Levels pooled) implements Frames {
  private static final List<Field> FIELDS = List.of(Field.values());

  /** Means and units in the order of {@link Field}, and the range of the closes. */
  record Levels(double[] means, double[] units, double lowest, double highest) implements Frame {

    static Levels of(List<MarketWindow> windows) {
      Moments[] moments = new Moments[FIELDS.size()];
      Arrays.setAll(
          moments,
          field ->
              Units.of(windows.stream().mapToDouble(window -> window.get(FIELDS.get(field), 0))));
      double lowest = Double.POSITIVE_INFINITY;
      double highest = 0;
      for (MarketWindow window : windows) {
        for (int ago = 0; ago < window.length(); ago++) {
          lowest = Math.min(lowest, window.get(Field.CLOSE, ago));
          highest = Math.max(highest, window.get(Field.CLOSE, ago));
        }
      }
      return new Levels(
          Arrays.stream(moments).mapToDouble(Moments::mean).toArray(),
          Arrays.stream(moments).mapToDouble(Moments::deviation).toArray(),
          lowest,
          highest);
    }

    static Levels restore(State state) {
      return new Levels(
          state.doubles("means"),
          state.doubles("units"),
          state.number("lowest"),
          state.number("highest"));
    }

    State.Builder state() {
      return State.builder()
          .put("means", means)
          .put("units", units)
          .put("lowest", lowest)
          .put("highest", highest);
    }

    boolean covers(MarketWindow window) {
      for (int ago = 0; ago < window.length(); ago++) {
        double close = window.get(Field.CLOSE, ago);
        if (close < lowest || close > highest) {
          return false;
        }
      }
      return true;
    }

    @Override
    public double scale(Field field, double value) {
      int index = FIELDS.indexOf(field);
      // A mean of 0 says that no volume was known in training, so none can be interpreted.
      return means[index] == 0 ? Double.NaN : (value - means[index]) / units[index];
    }

    @Override
    public double unscale(Field field, double scaled) {
      int index = FIELDS.indexOf(field);
      return means[index] == 0 ? 0 : means[index] + scaled * units[index];
    }
  }

  static LevelFrames fit(TrainingSet training) {
    List<MarketWindow> windows = new ArrayList<>();
    for (Window window : training.windows()) {
      windows.add((MarketWindow) window);
    }
    SortedMap<String, Levels> bySymbol = new TreeMap<>();
    windows.stream()
        .collect(Collectors.groupingBy(MarketWindow::symbol))
        .forEach((symbol, own) -> bySymbol.put(symbol, Levels.of(own)));
    return new LevelFrames(bySymbol, Levels.of(windows));
  }

  static LevelFrames restore(State state) {
    SortedMap<String, Levels> bySymbol = new TreeMap<>();
    for (int index = 0; state.has("symbol" + index); index++) {
      State levels = state.child("symbol" + index);
      bySymbol.put(levels.text("symbol"), Levels.restore(levels));
    }
    return new LevelFrames(bySymbol, Levels.restore(state.child("pooled")));
  }

  @Override
  public State state() {
    State.Builder state = State.builder().put("pooled", pooled.state().build());
    int index = 0;
    for (var entry : bySymbol.entrySet()) {
      state.put("symbol" + index++, entry.getValue().state().put("symbol", entry.getKey()).build());
    }
    return state.build();
  }

  @Override
  public Levels of(MarketWindow window) {
    return bySymbol.getOrDefault(window.symbol(), pooled);
  }

  @Override
  public String caution(MarketWindow window) {
    if (!bySymbol.containsKey(window.symbol())) {
      return window.symbol()
          + " had no training rows, so its prices are standardised by those of the other symbols;"
          + " \"levels\": false works for any symbol.";
    }
    return of(window).covers(window)
        ? ""
        : window.symbol()
            + " leaves the range of its training prices, where a model of levels must extrapolate;"
            + " \"levels\": false works at any price.";
  }
}
