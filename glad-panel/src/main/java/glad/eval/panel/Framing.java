package glad.eval.panel;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.target.Target;
import glad.eval.outside.Outside;
import glad.eval.universe.Roster;
import glad.eval.universe.Universe;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How bars become windows and outcomes. Backtests and deployed models share it, so both see the
 * same windows.
 *
 * @param classes none unless the outcomes are classes
 */
public record Framing(
    int window,
    int lookBack,
    Target target,
    Labelling labelling,
    List<String> classes,
    Universe universe,
    Outside outside) {

  public int horizon() {
    return target.horizon();
  }

  public Framing with(Outside tables) {
    return new Framing(window, lookBack, target, labelling, classes, universe, tables);
  }

  public Series series(Bars bars) {
    Map<String, double[]> covariates = new TreeMap<>(labelling.covariates(copy(bars)));
    covariates.replaceAll((name, column) -> column.clone());
    return new Series(bars, covariates, outside);
  }

  /** Targets get copies, since windows and other targets read the same bars. */
  static Bars copy(Bars bars) {
    return bars.slice(0, bars.size());
  }

  /** The same, made one at a time as they are read. */
  static List<Bars> copies(List<Bars> stretches) {
    return new AbstractList<>() {
      @Override
      public Bars get(int index) {
        return copy(stretches.get(index));
      }

      @Override
      public int size() {
        return stretches.size();
      }
    };
  }

  /** The windows of these series that count. */
  public Roster roster(List<Series> series) {
    return new Roster(series, universe, window, lookBack);
  }

  public MarketWindow window(Series series, int bar) {
    return series.window(bar, window, lookBack);
  }
}
