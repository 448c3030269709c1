package glad.eval.panel;

import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.target.Target;
import glad.eval.universe.Roster;
import glad.eval.universe.Universe;
import java.util.List;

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
    Universe universe) {

  public int horizon() {
    return target.horizon();
  }

  public Series series(Bars bars) {
    return new Series(bars, labelling.covariates(bars));
  }

  /** The windows of these series that count. */
  public Roster roster(List<Series> series) {
    return new Roster(series, universe, window, lookBack);
  }

  public MarketWindow window(Series series, int bar) {
    return series.window(bar, window, lookBack);
  }
}
