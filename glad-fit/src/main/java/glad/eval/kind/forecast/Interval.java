package glad.eval.kind.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.state.State;
import glad.eval.kind.Statistics;
import glad.eval.panel.MarketPanel;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A prediction interval for each number of a path, from validation residuals. They are measured in
 * each window's own recent moves, so that an interval learned in a calm year widens in a wild one.
 *
 * @param lows with {@code highs}, the ends around a forecast, in {@link RecentMoves}; NaN for none
 */
record Interval(ForecastTask task, double[] lows, double[] highs, RecentMoves moves) {

  /** For the validation rows themselves. */
  static Interval none(ForecastTask task, RecentMoves moves) {
    double[] unknown = new double[task.pathLength()];
    Arrays.fill(unknown, Double.NaN);
    return new Interval(task, unknown, unknown.clone(), moves);
  }

  /** The intervals that covered this share of the errors of these rows. */
  static Interval of(
      MarketPanel panel, int[] rows, PathPredictions paths, RecentMoves moves, double level) {
    ForecastTask task = paths.task();
    Interval interval = none(task, moves);
    double[][] errors = new double[task.pathLength()][rows.length];
    for (int i = 0; i < rows.length; i++) {
      double[] actual = PathLabelling.actual(panel, task, rows[i]);
      double[] units = interval.units(panel.window(rows[i]));
      for (int at = 0; at < actual.length; at++) {
        errors[at][i] = (actual[at] - paths.predicted(i, at)) / units[at % units.length];
      }
    }
    for (int at = 0; at < errors.length; at++) {
      double[] sorted = Arrays.stream(errors[at]).filter(Double::isFinite).sorted().toArray();
      if (sorted.length > 0) {
        int outside = Statistics.conformalRank(sorted.length, level);
        interval.lows[at] = sorted[outside];
        interval.highs[at] = sorted[sorted.length - 1 - outside];
      }
    }
    return interval;
  }

  static Interval restore(ForecastTask task, State state) {
    RecentMoves moves = RecentMoves.restore(task, state);
    if (state.has("lows")) {
      return new Interval(task, state.doubles("lows"), state.doubles("highs"), moves);
    }
    // Formats 1 and 2 hold the interval of the final close alone.
    Interval interval = none(task, moves);
    interval.lows[task.finalIndex(Field.CLOSE)] = state.number("low");
    interval.highs[task.finalIndex(Field.CLOSE)] = state.number("high");
    return interval;
  }

  State state() {
    return moves.state().put("lows", lows).put("highs", highs).build();
  }

  /** The path, then its lower ends, then its upper ends. */
  double[] around(MarketWindow window, double[] path) {
    double[] units = units(window);
    double[] bounded = Arrays.copyOf(path, 3 * path.length);
    for (int at = 0; at < path.length; at++) {
      bounded[path.length + at] = path[at] + lows[at] * units[at % units.length];
      bounded[2 * path.length + at] = path[at] + highs[at] * units[at % units.length];
    }
    return bounded;
  }

  private double[] units(MarketWindow window) {
    return IntStream.range(0, task.width()).mapToDouble(index -> moves.of(window, index)).toArray();
  }
}
