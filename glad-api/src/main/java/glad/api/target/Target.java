package glad.api.target;

import glad.api.Component;
import glad.api.Kind;
import glad.api.series.Bars;
import java.util.List;
import java.util.Map;

/** The question that a study asks of each window. Targets see whole series, and are trusted. */
@Component(Kind.TARGET)
public sealed interface Target
    permits ClassTarget, NumericTarget, PriceTarget, RankTarget, SeriesTarget {
  /** The bars, at least 1, from a decision to the bar at which its outcome is known. */
  int horizon();

  /** The bars, the decision's included, that a label and its covariates read. */
  default int lookBack() {
    return 1;
  }

  /** The question in plain words, such as "Is the close higher 5 bars later?". */
  String question();

  /** The text columns that the reader must keep in {@link Bars#labels}. */
  default List<String> columns() {
    return List.of();
  }

  /** Per-bar numbers that the outcome depends on and that are known at that bar, by name. */
  default Map<String, double[]> covariates(Bars bars) {
    return Map.of();
  }
}
