package glad.api.target;

import glad.api.Component;
import glad.api.Kind;

/** The question that a study asks of each window. Targets see whole series, and are trusted. */
@Component(Kind.TARGET)
public sealed interface Target permits ClassTarget, PriceTarget {
  /** The bars, at least 1, from a decision to the bar at which its outcome is known. */
  int horizon();

  /** The bars, the decision's included, that a label and its covariates read. */
  default int lookBack() {
    return 1;
  }

  /** The question in plain words, such as "Is the close higher 5 bars later?". */
  String question();
}
