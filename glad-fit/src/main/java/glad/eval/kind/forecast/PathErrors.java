package glad.eval.kind.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.MarketWindow;
import glad.eval.fit.Sample;
import glad.eval.panel.MarketPanel;
import java.util.Arrays;

/** Standardised errors, summed for each number of a path. Unknown values count nowhere. */
public final class PathErrors {
  private final Sums[] sums;

  /** Those of some numbers of the path. */
  public static final class Sums {
    private double count;
    private double squares;
    private double sizes;
    private double lastValueSquares;
    private double bounded;
    private double covered;

    public double mse() {
      return squares / count;
    }

    public double mae() {
      return sizes / count;
    }

    /** The MSE over the last value's. */
    public double ratio() {
      return squares / lastValueSquares;
    }

    public double coverage() {
      return covered / bounded;
    }

    public void add(Sums other) {
      count += other.count;
      squares += other.squares;
      sizes += other.sizes;
      lastValueSquares += other.lastValueSquares;
      bounded += other.bounded;
      covered += other.covered;
    }
  }

  public PathErrors(Sample sample, Deviations deviations) {
    MarketPanel panel = sample.fold().market();
    ForecastTask task = PathLabelling.task(panel);
    sums = new Sums[task.pathLength()];
    Arrays.setAll(sums, at -> new Sums());
    PathPredictions paths = new PathPredictions(task, sample.predictions());
    for (int i : sample.positions()) {
      int row = sample.row(i);
      double[] actual = PathLabelling.actual(panel, task, row);
      double[] units = deviations.of(sample.fold(), row);
      MarketWindow window = panel.window(row);
      for (int index = 0; index < units.length; index++) {
        double last = task.latest(window, index, 0);
        for (int at = index; at < actual.length; at += units.length) {
          double error = (paths.predicted(i, at) - actual[at]) / units[index];
          if (!Double.isNaN(error)) {
            double change = (last - actual[at]) / units[index];
            Sums own = sums[at];
            own.count++;
            own.squares += error * error;
            own.sizes += Math.abs(error);
            own.lastValueSquares += change * change;
            own.bounded += Double.isNaN(paths.low(i, at)) ? 0 : 1;
            own.covered +=
                paths.low(i, at) <= actual[at] && actual[at] <= paths.high(i, at) ? 1 : 0;
          }
        }
      }
    }
  }

  public Sums at(int index) {
    return sums[index];
  }

  /** Over every step and name. */
  public Sums all() {
    Sums all = new Sums();
    Arrays.stream(sums).forEach(all::add);
    return all;
  }
}
