package glad.eval.kind.forecast;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import glad.eval.kind.Statistics;
import java.util.Arrays;
import java.util.List;

/**
 * A prediction interval from validation residuals. They are measured in each window's own recent
 * moves, so that an interval learned in a calm year widens in a wild one.
 *
 * @param low with {@code high}, its ends around a forecast, in {@link #unit}s
 * @param floor the least root mean square return assumed, so that a flat window has an interval
 */
public record Interval(double low, double high, double floor) {
  static final Interval NONE = new Interval(0, 0, 0);

  private static final double FLOOR_SHARE = 0.25;

  /**
   * The interval that covered this share of the errors, each an actual close minus its forecast.
   */
  static Interval of(List<MarketWindow> windows, double[] errors, double level) {
    double usual = windows.stream().mapToDouble(Interval::movement).average().orElseThrow();
    Interval units = new Interval(0, 0, Math.max(FLOOR_SHARE * usual, 1e-9));
    double[] sorted = new double[errors.length];
    Arrays.setAll(sorted, i -> errors[i] / units.unit(windows.get(i)));
    Arrays.sort(sorted);
    int outside = Statistics.conformalRank(sorted.length, level);
    return new Interval(sorted[outside], sorted[sorted.length - 1 - outside], units.floor);
  }

  static Interval restore(State state) {
    return new Interval(state.number("low"), state.number("high"), state.number("floor"));
  }

  State state() {
    return State.builder().put("low", low).put("high", high).put("floor", floor).build();
  }

  /** A typical move of this window, in price units. */
  double unit(MarketWindow window) {
    return window.get(Field.CLOSE, 0) * Math.max(floor, movement(window));
  }

  private static double movement(MarketWindow window) {
    double squares = 0;
    for (int ago = 1; ago < window.length(); ago++) {
      double change = window.get(Field.CLOSE, ago - 1) / window.get(Field.CLOSE, ago) - 1;
      squares += change * change;
    }
    return Math.sqrt(squares / (window.length() - 1));
  }
}
