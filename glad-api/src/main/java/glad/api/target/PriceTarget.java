package glad.api.target;

import glad.api.series.Field;
import java.util.List;

/** A target whose outcome is the bars that follow, up to the horizon. */
public non-sealed interface PriceTarget extends Target {
  /** The fields to forecast; the close is always among them. */
  List<Field> outputs();
}
