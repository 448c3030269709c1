package glad.eval.panel;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.eval.universe.Roster;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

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

  /** When the outcome of a decision at some bar is known. */
  interface HorizonEnd {
    long after(Bars bars, int bar);
  }

  /** Each entry's outcome as one number, such as the index of its class; NaN where it has none. */
  double[] outcomes(Roster roster, Framing framing);

  /** It is asked only about entries that have an outcome. */
  HorizonEnd horizonEnd(Roster roster, int horizon);

  /** The symbols that a date needs before it has outcomes. */
  default int fewestSymbols() {
    return 1;
  }

  /**
   * Other rows to score trials on, if a sample of single rows will not do.
   *
   * @param all every row of the validation period
   * @param most about how many to keep
   */
  default Optional<int[]> validationRows(MarketPanel panel, Supplier<int[]> all, int most) {
    return Optional.empty();
  }

  /** The outcomes of some rows as components get them, as yet undated. */
  Outcomes outcomes(MarketPanel panel, int[] rows);

  /** An outcome as people read it. */
  default String text(double outcome, List<String> classes) {
    return String.format(Locale.ROOT, "%.4g", outcome);
  }

  /** A row's outcome in the units that its reader thinks in. */
  default String inUsersUnits(MarketPanel panel, int row) {
    return panel.outcomeText(row);
  }

  /** Names the group of each row's outcome. Numbers are cut into the thirds of these rows. */
  default IntFunction<String> groups(MarketPanel panel, int[] rows) {
    double[] sorted = Arrays.stream(rows).mapToDouble(panel::outcome).sorted().toArray();
    return row ->
        panel.outcome(row) < sorted[sorted.length / 3]
            ? "low"
            : panel.outcome(row) > sorted[2 * sorted.length / 3] ? "high" : "middle";
  }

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

  /** Folds in which there is nothing to predict, to show what chance scores. */
  default List<Fold> chanceFolds(List<Fold> real, long seed, Supplier<List<Fold>> ofShuffledBars) {
    return ofShuffledBars.get();
  }

  /** The text columns that the reader must keep. */
  default List<String> columns() {
    return List.of();
  }
}
