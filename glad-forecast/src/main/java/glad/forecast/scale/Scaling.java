package glad.forecast.scale;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.TrainingSet;
import glad.api.state.State;

/** The two settings that decide which numbers a forecaster sees. */
public record Scaling(Inputs inputs, boolean levels) {
  /** The help of the setting that every learning forecaster has. */
  public static final String LEVELS_DOC =
      "Whether to model each symbol's standardised price levels, as the GLAD paper does, instead"
          + " of prices relative to the last close. Levels fail outside the training range.";

  /** Refuses a task that cannot be scaled. */
  public static void check(ForecastTask task) {
    if (!task.outputs().contains(Field.CLOSE)) {
      throw new ConfigException("", "the outputs " + task.outputs() + " must include the close");
    }
  }

  public Scaler fit(ForecastTask task, TrainingSet training) {
    check(task);
    if (training.size() == 0) {
      throw new InputException("there are no rows to fit a forecaster on; give it more bars");
    }
    return new Scaler(
        task, this, levels ? LevelFrames.fit(training) : RelativeFrames.fit(task, training));
  }

  public Scaler restore(ForecastTask task, State state) {
    return new Scaler(
        task, this, levels ? LevelFrames.restore(state) : RelativeFrames.restore(state));
  }
}
