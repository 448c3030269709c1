package glad.forecast.baseline;

import glad.api.NamedProvider;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.forecast.ForecasterProvider;
import glad.api.series.TrainingSet;
import glad.api.state.State;
import java.util.random.RandomGenerator;

/** The no-skill forecast: everything stays at its last known value. */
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
      public boolean forecastsSeries() {
        return true;
      }

      @Override
      public boolean deterministic() {
        return true;
      }

      @Override
      public FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random) {
        return new Repeat(task, 1);
      }

      @Override
      public FittedForecaster restore(ForecastTask task, State state) {
        return new Repeat(task, 1);
      }
    };
  }
}
