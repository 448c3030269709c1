package glad.forecast.scale;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.TrainingSet;
import glad.api.state.State;
import java.util.List;

/** The two settings that decide which numbers a forecaster sees. */
public record Scaling(Inputs inputs, boolean levels) {
  /** The help of the setting that every learning forecaster has. */
  public static final String LEVELS_DOC =
      "Whether to model each symbol's standardised levels, as the GLAD paper does, instead of"
          + " values relative to the last one. Levels fail outside the training range.";

  /** Refuses a task that cannot be scaled. */
  public static void check(ForecastTask task) {
    if (!task.isSeries() && !task.outputs().contains(Field.CLOSE)) {
      throw new ConfigException("", "the outputs " + task.outputs() + " must include the close");
    }
  }

  /** The names of the channels that a forecaster reads. */
  public List<String> channels(ForecastTask task) {
    return task.isSeries() ? task.columns() : inputs.fields().stream().map(Field::label).toList();
  }

  public Scaler fit(ForecastTask task, TrainingSet training) {
    check(task);
    if (training.size() == 0) {
      throw new InputException("there are no rows to fit a forecaster on; give it more bars");
    }
    if (task.isSeries()) {
      return SeriesScaler.fit(task, training, levels);
    }
    return new PriceScaler(
        task, this, levels ? LevelFrames.fit(training) : RelativeFrames.fit(task, training));
  }

  public Scaler restore(ForecastTask task, State state) {
    if (task.isSeries()) {
      return SeriesScaler.restore(task, state, levels);
    }
    return new PriceScaler(
        task, this, levels ? LevelFrames.restore(state) : RelativeFrames.restore(state));
  }
}
