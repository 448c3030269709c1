package glad.forecast.scale;

import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.forecast.PathParts;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.Description;
import glad.api.state.Footprint;
import glad.api.state.State;
import glad.api.train.BatchOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Forecasts each column of a table from its own past alone, with one model for all of them. Prices
 * pass straight through.
 */
public record ByColumn(Forecaster single) implements Forecaster {
  /** The help of the setting that chooses between this and the forecaster itself. */
  public static final String JOINT_DOC =
      "Of series: whether a forecast reads all columns together, instead of each its own past"
          + " under shared weights.";

  /** Bounds a fit on a wide table: the most pairs of a window and a column that it learns from. */
  private static final int MOST_PAIRS = 200_000;

  public static Forecaster unless(boolean joint, Forecaster forecaster) {
    return joint ? forecaster : new ByColumn(forecaster);
  }

  @Override
  public boolean forecastsSeries() {
    return true;
  }

  @Override
  public boolean deterministic() {
    return single.deterministic();
  }

  @Override
  public void check(ForecastTask task) {
    single.check(narrow(task));
  }

  @Override
  public Footprint footprint(ForecastTask task, TrainingSet sample) {
    return single.footprint(narrow(task), narrow(task, sample));
  }

  @Override
  public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
    return widen(task, single.fit(narrow(task), narrow(task, training), random));
  }

  @Override
  public FittedForecaster restore(ForecastTask task, State state) {
    return widen(task, single.restore(narrow(task), state));
  }

  private static ForecastTask narrow(ForecastTask task) {
    return task.isSeries()
        ? ForecastTask.ofSeries(task.window(), task.horizon(), List.of("series"))
        : task;
  }

  private static TrainingSet narrow(ForecastTask task, TrainingSet training) {
    int width = task.columns().size();
    if (width < 2) {
      return training;
    }
    int[] pairs = BatchOrder.spread(training.size() * width, MOST_PAIRS);
    int[] rows = Arrays.stream(pairs).map(pair -> pair / width).toArray();
    List<Window> windows = new ArrayList<>();
    double[][] paths = new double[pairs.length][task.horizon()];
    double[] whole = {};
    for (int i = 0; i < pairs.length; i++) {
      int column = pairs[i] % width;
      whole = i > 0 && rows[i] == rows[i - 1] ? whole : training.outcomes().values(rows[i]);
      windows.add(((MarketWindow) training.windows().get(rows[i])).onlyExtra(column));
      for (int step = 0; step < task.horizon(); step++) {
        paths[i][step] = whole[step * width + column];
      }
    }
    Outcomes times = training.outcomes().select(rows);
    return new TrainingSet(training.shape(), windows, times.withValues(paths));
  }

  private static FittedForecaster widen(ForecastTask task, FittedForecaster fitted) {
    return task.columns().size() < 2 ? fitted : new Model(task, fitted);
  }

  private record Model(ForecastTask task, FittedForecaster single) implements FittedForecaster {
    @Override
    public List<Forecast> forecast(List<MarketWindow> windows) {
      return byWindow(single.forecast(columns(windows))).stream()
          .map(own -> new Forecast(weave(own, Forecast::path)))
          .toList();
    }

    @Override
    public List<PathParts> explainPaths(List<MarketWindow> windows) {
      return byWindow(single.explainPaths(columns(windows))).stream()
          .map(
              own ->
                  new PathParts(
                      weave(own, PathParts::base),
                      weave(own, PathParts::global),
                      weave(own, PathParts::local)))
          .toList();
    }

    private List<MarketWindow> columns(List<MarketWindow> windows) {
      return windows.stream()
          .flatMap(window -> IntStream.range(0, task.width()).mapToObj(window::onlyExtra))
          .toList();
    }

    private <T> List<List<T>> byWindow(List<T> ofColumns) {
      int width = task.width();
      return IntStream.range(0, ofColumns.size() / width)
          .mapToObj(row -> ofColumns.subList(row * width, (row + 1) * width))
          .toList();
    }

    private <T> double[] weave(List<T> columns, Function<T, double[]> path) {
      double[] whole = new double[task.pathLength()];
      Arrays.setAll(whole, i -> path.apply(columns.get(i % task.width()))[i / task.width()]);
      return whole;
    }

    @Override
    public String caution(MarketWindow window) {
      return single.caution(window);
    }

    @Override
    public State state() {
      return single.state();
    }

    @Override
    public Description describe() {
      return single.describe();
    }
  }
}
