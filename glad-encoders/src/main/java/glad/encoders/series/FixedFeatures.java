package glad.encoders.series;

import glad.api.encode.FittedEncoder;
import glad.api.series.TrainingSet;
import glad.api.series.WindowShape;
import glad.api.state.State;
import java.util.random.RandomGenerator;

/** Named features that learn nothing, and so are their own fit. */
public interface FixedFeatures extends MarketEncoder, NamedFeatures {
  @Override
  default int expectedWidth(WindowShape shape) {
    return columnNames().size();
  }

  @Override
  default FittedEncoder fit(TrainingSet training, RandomGenerator random) {
    check(training.shape());
    return this;
  }

  @Override
  default FittedEncoder restore(State state) {
    return this;
  }

  @Override
  default State state() {
    return State.EMPTY;
  }
}
