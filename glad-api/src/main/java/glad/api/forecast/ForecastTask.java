package glad.api.forecast;

import glad.api.series.Field;
import java.util.List;

/**
 * What a forecaster is asked for. A path is {@code [horizon, outputs]} flattened, the nearest bar
 * first, in the data's own units.
 *
 * @param window the bars in each input window
 */
public record ForecastTask(int window, int horizon, List<Field> outputs) {
  public ForecastTask {
    outputs = List.copyOf(outputs);
  }

  public int pathLength() {
    return horizon * outputs.size();
  }

  /** Where a path holds this field at the horizon. */
  public int finalIndex(Field field) {
    return (horizon - 1) * outputs.size() + outputs.indexOf(field);
  }
}
