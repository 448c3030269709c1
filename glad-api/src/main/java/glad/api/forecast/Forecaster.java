package glad.api.forecast;

import glad.api.Component;
import glad.api.Kind;
import glad.api.series.TrainingSet;
import glad.api.state.Footprint;
import glad.api.state.State;
import java.util.random.RandomGenerator;

/** Learns to forecast the bars that follow a market window. */
@Component(Kind.FORECASTER)
public interface Forecaster {
  /** The bars, the last included, that this forecaster reads for a window of this length. */
  default int lookBack(int windowLength) {
    return windowLength;
  }

  /** Whether {@link #fit} ignores its generator, so that one fit can serve every seed. */
  default boolean deterministic() {
    return false;
  }

  /** Whether it also takes {@linkplain ForecastTask#isSeries series}, which have no prices. */
  default boolean forecastsSeries() {
    return false;
  }

  /** Throws a {@link glad.api.ConfigException} if it cannot do this task. */
  default void check(ForecastTask task) {}

  /** The memory of a fit, if it is more than a few megabytes, judged from a few training rows. */
  default Footprint footprint(ForecastTask task, TrainingSet sample) {
    return Footprint.NONE;
  }

  /**
   * Learns from these rows alone; early stopping takes a purged tail of them.
   *
   * @param training market windows, of one symbol or several, whose outcomes are paths; a future
   *     volume or value of a series is NaN where unknown
   */
  FittedForecaster fit(ForecastTask task, TrainingSet training, RandomGenerator random);

  FittedForecaster restore(ForecastTask task, State state);
}
