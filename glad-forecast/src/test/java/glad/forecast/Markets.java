package glad.forecast;

import glad.api.Kind;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Series;
import glad.api.series.TimeScale;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Small synthetic markets, and the steps of a study on them. */
public final class Markets {
  public static final Catalog CATALOG = Catalog.builtIn();
  public static final ForecastTask NEXT_CLOSE = new ForecastTask(9, 1, List.of(Field.CLOSE));

  private Markets() {}

  /** Builds a component from JSON in which strings take single quotes. */
  public static <T> T build(Class<T> type, Kind kind, String json) {
    var spec = Json.parse(json.replace('\'', '"'));
    return CATALOG.build(
        type, CATALOG.resolve(kind, spec, "", new Catalog.Defaults(false, false)), "");
  }

  public static Forecaster forecaster(String json) {
    return build(Forecaster.class, Kind.FORECASTER, json);
  }

  /** A random walk from {@code level}; every seventh volume is unknown. */
  public static Series walk(String symbol, int bars, double level) {
    Random random = new Random(5);
    double[] close = new double[bars];
    Arrays.setAll(close, t -> (t == 0 ? level : close[t - 1]) * (1 + 0.01 * random.nextGaussian()));
    return series(symbol, close, t -> t % 7 == 0 ? Double.NaN : 4e9 + 1e8 * (t % 5));
  }

  /** Closes that rise so steadily that a few steps of training beat the last value for sure. */
  public static Series climb(int bars) {
    Random random = new Random(5);
    double[] close = new double[bars];
    Arrays.setAll(close, t -> 50 * Math.exp(0.01 * t + 0.002 * random.nextGaussian()));
    return series("A", close, t -> t % 7 == 0 ? Double.NaN : 4e9 + 1e8 * (t % 5));
  }

  /** A trend, two cycles of this amplitude and of half of it, and small noise. */
  public static Series cycles(int bars, double amplitude) {
    Random random = new Random(3);
    double[] close = new double[bars];
    Arrays.setAll(
        close,
        t ->
            100
                + 0.02 * t
                + amplitude * (Math.sin(2 * Math.PI * t / 20) + Math.sin(2 * Math.PI * t / 7) / 2)
                + 0.1 * random.nextGaussian());
    return series("CYCLES", close, t -> 1000);
  }

  /** Bars on weekdays from Monday 2020-01-06. */
  public static Series series(String symbol, double[] close, IntToDoubleFunction volume) {
    long monday = LocalDate.of(2020, 1, 6).toEpochDay();
    int bars = close.length;
    return new Series(
        Bars.of(
            symbol,
            TimeScale.DATE,
            IntStream.range(0, bars)
                .mapToLong(t -> (monday + t / 5 * 7L + t % 5) * TimeScale.DAY)
                .toArray(),
            Arrays.stream(close).map(price -> price * 0.998).toArray(),
            Arrays.stream(close).map(price -> price * 1.004).toArray(),
            Arrays.stream(close).map(price -> price * 0.993).toArray(),
            close,
            IntStream.range(0, bars).mapToDouble(volume).toArray()),
        Map.of());
  }

  /** The rows of all these series whose outcomes lie before bar {@code end}. */
  public static TrainingSet training(ForecastTask task, int end, Series... panel) {
    List<Window> windows = new ArrayList<>();
    List<double[]> paths = new ArrayList<>();
    List<Long> knownAt = new ArrayList<>();
    int outputs = task.width();
    for (int last = task.window() - 1; last + task.horizon() < end; last++) {
      for (Series series : panel) {
        double[] path = new double[task.pathLength()];
        for (int i = 0; i < path.length; i++) {
          path[i] = task.past(series.window(last + 1 + i / outputs, 1, 1), i % outputs, 0);
        }
        windows.add(series.window(last, task.window(), task.window()));
        paths.add(path);
        knownAt.add(series.bars().time()[last + task.horizon()]);
      }
    }
    return new TrainingSet(
        new WindowShape(task.window(), task.window(), panel[0].channelNames(), true),
        windows,
        Outcomes.ofValues(paths.toArray(double[][]::new))
            .dated(
                windows.stream().mapToLong(window -> ((MarketWindow) window).time(0)).toArray(),
                knownAt.stream().mapToLong(Long::longValue).toArray()));
  }

  public static FittedForecaster fit(String json, ForecastTask task, int end, Series... panel) {
    return forecaster(json).fit(task, training(task, end, panel), new SplittableRandom(1));
  }

  /** The windows that end at bar {@code first} or later, and whose outcomes are in the series. */
  public static List<MarketWindow> windows(ForecastTask task, Series series, int first) {
    return IntStream.range(first, series.bars().size() - task.horizon())
        .mapToObj(last -> series.window(last, task.window(), task.window()))
        .toList();
  }

  public static double[][] paths(FittedForecaster model, List<MarketWindow> windows) {
    return model.forecast(windows).stream().map(Forecast::path).toArray(double[][]::new);
  }

  /** The squared error of the final close from bar {@code first} on, over the last value's. */
  public static double ratio(FittedForecaster model, ForecastTask task, Series series, int first) {
    double[][] paths = paths(model, windows(task, series, first));
    double[] close = series.bars().close();
    double error = 0;
    double naive = 0;
    for (int row = 0; row < paths.length; row++) {
      double actual = close[first + row + task.horizon()];
      error += Math.pow(paths[row][task.finalIndex(Field.CLOSE)] - actual, 2);
      naive += Math.pow(close[first + row] - actual, 2);
    }
    return error / naive;
  }
}
