package glad.api.target;

import glad.api.series.Bars;
import java.util.List;
import java.util.OptionalDouble;

/** A target whose outcome is one of a few classes. */
public non-sealed interface ClassTarget extends Target {
  /** The label of a bar whose outcome is not known. */
  int UNKNOWN = -1;

  /** The classes' names. Of two, the second is the positive one. */
  default List<String> classes(List<Bars> data) {
    return List.of("0", "1");
  }

  /** For each bar, an index into {@code classes}, or {@link #UNKNOWN}. */
  int[] labels(Bars bars, List<String> classes);

  /** The held-out AUC above which real markets make a leak likelier than skill. */
  default OptionalDouble plausibleAuc() {
    return OptionalDouble.empty();
  }

  /**
   * The largest rank correlation with the outcome that an honest outside input has, once the simple
   * features of the prices are taken out of both. An arm whose input has more is suspect.
   */
  default double plausibleCorrelation() {
    return 0.9;
  }
}
