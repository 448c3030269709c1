package glad.data.targets;

import glad.api.series.Bars;
import glad.api.series.Series;
import glad.api.target.NumericTarget;
import java.util.function.BiFunction;

/**
 * A measure of how active the coming bars are, against the symbol's last year.
 *
 * @param asked the question, up to "the next five bars"
 * @param measurer gives each bar's outcome for a horizon
 */
record Activity(int horizon, String asked, BiFunction<Bars, Integer, double[]> measurer)
    implements NumericTarget {
  @Override
  public int lookBack() {
    return Series.SCALING_LOOK_BACK;
  }

  @Override
  public String question() {
    return asked + " the next " + Horizons.inWords(horizon) + "?";
  }

  @Override
  public double[] values(Bars bars) {
    return measurer.apply(bars, horizon);
  }

  @Override
  public boolean measuresActivity() {
    return true;
  }
}
