package glad.forecast.scale;

import glad.api.forecast.ForecastTask;
import glad.api.series.MarketWindow;
import glad.api.series.Moments;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.State;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Measures each series from its last value, or for levels from its training mean. The unit is its
 * training deviation, so that a model weighs the series as their scores do.
 *
 * @param trained each series' training mean and deviation
 * @param gain makes the mean squared target 1, so that weights of other losses suit any data
 */
record SeriesScaler(ForecastTask task, boolean levels, Map<Name, Moments> trained, double gain)
    implements Scaler {

  record Name(String symbol, String column) {
    static Name of(MarketWindow window, int column) {
      return new Name(window.symbol(), window.extraNames().get(column));
    }
  }

  static SeriesScaler fit(ForecastTask task, TrainingSet training, boolean levels) {
    Map<Name, DoubleStream.Builder> values = new LinkedHashMap<>();
    for (Window each : training.windows()) {
      MarketWindow window = (MarketWindow) each;
      for (int column = 0; column < task.width(); column++) {
        values
            .computeIfAbsent(Name.of(window, column), name -> DoubleStream.builder())
            .add(window.extra(column, 0));
      }
    }
    Map<Name, Moments> trained = new LinkedHashMap<>();
    values.forEach((name, own) -> trained.put(name, Units.of(own.build())));
    SeriesScaler plain = new SeriesScaler(task, levels, trained, 1);
    double squares = 0;
    long count = 0;
    for (int row = 0; row < training.size(); row++) {
      MarketWindow window = (MarketWindow) training.windows().get(row);
      for (double target : plain.target(window, training.outcomes().values(row))) {
        squares += Double.isNaN(target) ? 0 : target * target;
        count += Double.isNaN(target) ? 0 : 1;
      }
    }
    return new SeriesScaler(task, levels, trained, squares > 0 ? Math.sqrt(count / squares) : 1);
  }

  static SeriesScaler restore(ForecastTask task, State state, boolean levels) {
    Map<Name, Moments> trained = new LinkedHashMap<>();
    for (int index = 0; state.has("series" + index); index++) {
      State own = state.child("series" + index);
      trained.put(
          new Name(own.text("symbol"), own.text("column")),
          new Moments(own.number("mean"), own.number("deviation")));
    }
    return new SeriesScaler(task, levels, trained, state.number("gain"));
  }

  @Override
  public State state() {
    State.Builder state = State.builder().put("gain", gain);
    int index = 0;
    for (Map.Entry<Name, Moments> series : trained.entrySet()) {
      state.put(
          "series" + index++,
          State.builder()
              .put("symbol", series.getKey().symbol())
              .put("column", series.getKey().column())
              .put("mean", series.getValue().mean())
              .put("deviation", series.getValue().deviation())
              .build());
    }
    return state.build();
  }

  @Override
  public double[] inputs(MarketWindow window) {
    int width = task.width();
    double[] values = new double[task.window() * width];
    for (int column = 0; column < width; column++) {
      Moments frame = frame(window, column);
      double[] history = task.history(window, column);
      for (int step = 0; step < history.length; step++) {
        double scaled = (history[step] - frame.mean()) / frame.deviation();
        values[step * width + column] = Double.isNaN(scaled) ? 0 : scaled;
      }
    }
    return values;
  }

  @Override
  public double[] history(MarketWindow window) {
    return inputs(window);
  }

  @Override
  public double[] target(MarketWindow window, double[] path) {
    double[] target = new double[path.length];
    for (int column = 0; column < task.width(); column++) {
      Moments frame = frame(window, column);
      for (int i = column; i < path.length; i += task.width()) {
        target[i] = (path[i] - frame.mean()) / frame.deviation();
      }
    }
    return target;
  }

  @Override
  public double[] unscale(MarketWindow window, double[] scaled) {
    double[] path = new double[scaled.length];
    for (int column = 0; column < task.width(); column++) {
      Moments frame = frame(window, column);
      for (int i = column; i < path.length; i += task.width()) {
        path[i] = frame.mean() + scaled[i] * frame.deviation();
      }
    }
    return path;
  }

  /** One column's origin and unit. A series that had no training rows has only its window. */
  private Moments frame(MarketWindow window, int column) {
    Moments usual = trained.get(Name.of(window, column));
    if (usual == null) {
      usual = Units.of(Arrays.stream(task.history(window, column)));
    }
    double last = task.latest(window, column, 0);
    return new Moments(
        levels || Double.isNaN(last) ? usual.mean() : last, usual.deviation() / gain);
  }

  @Override
  public String caution(MarketWindow window) {
    return levels && !trained.containsKey(Name.of(window, 0))
        ? window.symbol() + " had no training rows, so each window is standardised by itself."
        : "";
  }

  @Override
  public Map<String, String> facts() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("scaling", levels ? "standardised levels" : "relative to the last value");
    return facts;
  }
}
