package glad.forecast.baseline;

import glad.api.NamedProvider;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.forecast.ForecasterProvider;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.state.State;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** The no-skill forecast: every field stays at its last known value. */
public final class LastValue extends NamedProvider<LastValue.Config>
    implements ForecasterProvider<LastValue.Config> {

  /** There is nothing to set. */
  public record Config() {}

  public LastValue() {
    super(
        "last-value",
        Config.class,
        "Repeats the last bar: the forecast that every other must beat.");
  }

  @Override
  public Forecaster create(Config config) {
    return new Forecaster() {
      @Override
      public boolean deterministic() {
        return true;
      }

      @Override
      public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
        return new Repeat(task);
      }

      @Override
      public FittedForecaster restore(ForecastTask task, State state) {
        return new Repeat(task);
      }
    };
  }

  private record Repeat(ForecastTask task) implements FittedForecaster {
    @Override
    public List<Forecast> forecast(List<MarketWindow> windows) {
      return windows.stream().map(this::repeat).toList();
    }

    @Override
    public State state() {
      return State.EMPTY;
    }

    private Forecast repeat(MarketWindow window) {
      double[] path = new double[task.pathLength()];
      Arrays.setAll(path, i -> lastKnown(window, task.outputs().get(i % task.outputs().size())));
      return new Forecast(path);
    }

    /** Only a volume can be unknown; if it is throughout the window, the forecast is 0. */
    private static double lastKnown(MarketWindow window, Field field) {
      for (int ago = 0; ago < window.length(); ago++) {
        if (!Double.isNaN(window.get(field, ago))) {
          return window.get(field, ago);
        }
      }
      return 0;
    }
  }
}
