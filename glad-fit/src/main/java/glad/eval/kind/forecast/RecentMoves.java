package glad.eval.kind.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import glad.eval.data.Snapshots;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The size of a window's own moves, in which an {@link Interval} measures errors. A floor, a
 * quarter of the usual size, gives a flat window an interval too.
 */
sealed interface RecentMoves {
  double FLOOR_SHARE = 0.25;

  /** A typical step of one of the task's names, in its units; NaN if it gets no interval. */
  double of(MarketWindow window, int index);

  State.Builder state();

  static RecentMoves fit(ForecastTask task, List<MarketWindow> windows) {
    if (!task.isSeries()) {
      double usual = windows.stream().mapToDouble(OfPrices::returns).average().orElseThrow();
      return new OfPrices(task, Math.max(FLOOR_SHARE * usual, 1e-9));
    }
    SortedMap<String, double[]> floors = new TreeMap<>();
    OfSeries bare = new OfSeries(task, Map.of());
    windows.stream()
        .collect(Collectors.groupingBy(MarketWindow::symbol))
        .forEach((symbol, own) -> floors.put(symbol, bare.floorsOf(own)));
    return new OfSeries(task, floors);
  }

  static RecentMoves restore(ForecastTask task, State state) {
    if (!task.isSeries()) {
      return new OfPrices(task, state.number("floor"));
    }
    SortedMap<String, double[]> floors = new TreeMap<>();
    Snapshots.list(state.child("floors"), own -> own)
        .forEach(own -> floors.put(own.text("symbol"), own.doubles("floors")));
    return new OfSeries(task, floors);
  }

  /** The root mean square return, times the last close. A volume gets no interval. */
  record OfPrices(ForecastTask task, double floor) implements RecentMoves {
    @Override
    public double of(MarketWindow window, int index) {
      return task.outputs().get(index) == Field.VOLUME
          ? Double.NaN
          : window.get(Field.CLOSE, 0) * Math.max(floor, returns(window));
    }

    private static double returns(MarketWindow window) {
      double squares = 0;
      for (int ago = 1; ago < window.length(); ago++) {
        double change = window.get(Field.CLOSE, ago - 1) / window.get(Field.CLOSE, ago) - 1;
        squares += change * change;
      }
      return Math.sqrt(squares / (window.length() - 1));
    }

    @Override
    public State.Builder state() {
      return State.builder().put("floor", floor);
    }
  }

  /**
   * The root mean square change.
   *
   * @param floors each column's, by symbol; a symbol that had no validation rows has none
   */
  record OfSeries(ForecastTask task, Map<String, double[]> floors) implements RecentMoves {
    @Override
    public double of(MarketWindow window, int index) {
      double[] history = task.history(window, index);
      double squares = 0;
      for (int step = 1; step < history.length; step++) {
        double change = history[step] - history[step - 1];
        squares += change * change;
      }
      double[] least = floors.get(window.symbol());
      return Math.max(least == null ? 0 : least[index], Math.sqrt(squares / (history.length - 1)));
    }

    private double[] floorsOf(List<MarketWindow> windows) {
      double[] least = new double[task.width()];
      Arrays.setAll(
          least,
          index ->
              FLOOR_SHARE
                  * windows.stream()
                      .mapToDouble(window -> of(window, index))
                      .filter(Double::isFinite)
                      .average()
                      .orElse(0));
      return least;
    }

    @Override
    public State.Builder state() {
      return State.builder()
          .put(
              "floors",
              Snapshots.ofList(
                  List.copyOf(floors.entrySet()),
                  own ->
                      State.builder()
                          .put("symbol", own.getKey())
                          .put("floors", own.getValue())
                          .build()));
    }
  }
}
