package glad.api.target;

import glad.api.series.Bars;
import java.util.OptionalDouble;

/** A target whose outcome is one number. */
public non-sealed interface NumericTarget extends Target {
  /** For each bar, a finite number, or NaN where the outcome is not known. */
  double[] values(Bars bars);

  /**
   * Whether it measures how active trading is, which follows the reporting calendar. The default
   * study of a long, wide panel then has the arms that read three years of history.
   */
  default boolean measuresActivity() {
    return false;
  }

  /** The held-out R² above which real markets make a leak likelier than skill. */
  default OptionalDouble plausibleR2() {
    return OptionalDouble.empty();
  }
}
