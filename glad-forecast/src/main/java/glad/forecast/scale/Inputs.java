package glad.forecast.scale;

import glad.api.series.Field;
import java.util.List;

/** The fields of each bar that a forecaster reads. */
public enum Inputs {
  CLOSE,
  ALL;

  /** The help of the setting that every learning forecaster has. */
  public static final String DOC =
      "Of prices: the close alone, or all of open, high, low, close and volume.";

  public List<Field> fields() {
    return this == CLOSE ? List.of(Field.CLOSE) : List.of(Field.values());
  }
}
