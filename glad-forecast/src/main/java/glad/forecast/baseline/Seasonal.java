package glad.forecast.baseline;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.forecast.ForecasterProvider;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.state.State;
import glad.api.train.BatchOrder;
import glad.forecast.scale.Inputs;
import glad.forecast.scale.Scaler;
import glad.forecast.scale.Scaling;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The seasonal repeat: the coming steps will be as they were one period earlier. */
public final class Seasonal extends NamedProvider<Seasonal.Config>
    implements ForecasterProvider<Seasonal.Config> {
  /** About how many forecast values each period is tried on. */
  private static final int MOST_TRIED = 400_000;

  /** The settings, which are the forecaster too. */
  public record Config(
      @Setting(
              value = "null",
              min = 1,
              doc = "The steps in a season; null takes the one that errs least on training rows.")
          @Nullable Integer period)
      implements Forecaster {

    @Override
    public boolean forecastsSeries() {
      return true;
    }

    @Override
    public boolean deterministic() {
      return true;
    }

    @Override
    public void check(ForecastTask task) {
      Scaling.check(task);
      if (period != null && period > task.window()) {
        throw new ConfigException(
            "period",
            "%d steps do not fit in a window of %d; lengthen /window"
                .formatted(period, task.window()));
      }
    }

    @Override
    public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
      check(task);
      return new Repeat(task, period == null ? bestPeriod(task, training) : period);
    }

    @Override
    public FittedForecaster restore(ForecastTask task, State state) {
      return new Repeat(task, state.integer("period"));
    }
  }

  /** Of equally good periods, the shortest. */
  private static int bestPeriod(ForecastTask task, TrainingSet training) {
    Scaler scaler = new Scaling(Inputs.CLOSE, false).fit(task, training);
    int width = task.width();
    double[] errors = new double[task.window() + 1];
    for (int row : BatchOrder.spread(training.size(), 1 + MOST_TRIED / task.pathLength())) {
      MarketWindow window = (MarketWindow) training.windows().get(row);
      double[] past = scaler.history(window);
      double[] path = scaler.target(window, training.outcomes().values(row));
      for (int period = 1; period <= task.window(); period++) {
        for (int step = 0; step < task.horizon(); step++) {
          int source = (task.window() - 1 - Repeat.ago(step, period)) * width;
          for (int column = 0; column < width; column++) {
            double miss = path[step * width + column] - past[source + column];
            errors[period] += Double.isNaN(miss) ? 0 : miss * miss;
          }
        }
      }
    }
    int best = 1;
    for (int period = 2; period <= task.window(); period++) {
      best = errors[period] < errors[best] ? period : best;
    }
    return best;
  }

  public Seasonal() {
    super("seasonal", Config.class, "Repeats the last season, such as the last 24 hours.");
  }

  @Override
  public Forecaster create(Config config) {
    return config;
  }
}
