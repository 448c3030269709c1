package glad.eval.panel;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import java.util.List;
import java.util.Map;

/** What follows each bar, in the form that one kind of study learns it. */
public interface Labelling {
  /** The classes' names; none unless the outcomes are classes. */
  default List<String> classes(List<Bars> stretches) {
    return List.of();
  }

  /** Per-bar numbers that the outcome depends on and that are known at that bar, by name. */
  default Map<String, double[]> covariates(Bars bars) {
    return Map.of();
  }

  /** Each bar's outcome as one number, such as the index of its class; NaN where it has none. */
  double[] outcomes(Bars bars, List<String> classes);

  /** The outcomes of some rows as components get them, as yet undated. */
  Outcomes outcomes(MarketPanel panel, int[] rows);

  /** Another outcome than this one, for the audit; the same if outcomes are not held by row. */
  default double flipped(double outcome, List<String> classes) {
    return outcome;
  }

  /** The bars that a window of this length may read, whatever its arms do. */
  default int leastLookBack(int window) {
    // Reports draw a window's scaled channels whatever its encoder read.
    return MarketWindow.scaledLookBack(window);
  }

  /** How many bars before a holdout's first test bar its first test decision falls. */
  default int lead() {
    return 0;
  }
}
