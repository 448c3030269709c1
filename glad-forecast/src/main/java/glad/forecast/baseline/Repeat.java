package glad.forecast.baseline;

import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.series.MarketWindow;
import glad.api.state.Description;
import glad.api.state.State;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Repeats the last {@code period} steps of each window. */
record Repeat(ForecastTask task, int period) implements FittedForecaster {
  @Override
  public List<Forecast> forecast(List<MarketWindow> windows) {
    return windows.stream().map(this::repeat).toList();
  }

  /** What is unknown throughout the window is forecast as 0. */
  private Forecast repeat(MarketWindow window) {
    double[] path = new double[task.pathLength()];
    Arrays.setAll(
        path,
        i -> {
          double value = task.latest(window, i % task.width(), ago(i / task.width(), period));
          return Double.isNaN(value) ? 0 : value;
        });
    return new Forecast(path);
  }

  /** The step of the window that a step of the path, from 0, repeats. */
  static int ago(int step, int period) {
    return period - 1 - step % period;
  }

  @Override
  public State state() {
    return State.builder().put("period", period).build();
  }

  @Override
  public Description describe() {
    return period == 1
        ? Description.EMPTY
        : new Description(Map.of("period", period + " steps"), List.of(), List.of(), List.of());
  }
}
