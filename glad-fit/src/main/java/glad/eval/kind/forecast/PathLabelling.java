package glad.eval.kind.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.Bars;
import glad.api.series.Outcomes;
import glad.api.target.PriceTarget;
import glad.eval.panel.BarLabelling;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The path that follows each row: of some fields of the bars, or of every column of series. */
public record PathLabelling() implements BarLabelling {
  public static ForecastTask task(MarketPanel panel) {
    return task(panel.framing(), List.copyOf(panel.series().get(0).bars().extras().keySet()));
  }

  /** The task on bars with these extra columns. */
  public static ForecastTask task(Framing framing, List<String> extras) {
    return framing.target() instanceof PriceTarget prices
        ? new ForecastTask(framing.window(), framing.horizon(), prices.outputs())
        : ForecastTask.ofSeries(framing.window(), framing.horizon(), extras);
  }

  /** The shared values of one of the task's names. */
  public static double[] column(Bars bars, ForecastTask task, int index) {
    return task.isSeries()
        ? Objects.requireNonNull(bars.extras().get(task.columns().get(index)))
        : bars.column(task.outputs().get(index));
  }

  /** The path that followed a row; NaN where it is unknown. */
  public static double[] actual(MarketPanel panel, ForecastTask task, int row) {
    int width = task.width();
    double[] path = new double[task.pathLength()];
    for (int index = 0; index < width; index++) {
      double[] column = column(panel.bars(row), task, index);
      for (int step = 0; step < task.horizon(); step++) {
        path[step * width + index] = column[panel.bar(row) + 1 + step];
      }
    }
    return path;
  }

  /** Every bar has a path, which is read from the bars themselves. */
  @Override
  public double[] outcomes(Bars bars, List<String> classes) {
    return new double[bars.size()];
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    ForecastTask task = task(panel);
    return Outcomes.ofValues(
        Arrays.stream(rows).mapToObj(row -> actual(panel, task, row)).toArray(double[][]::new));
  }

  @Override
  public int leastLookBack(int window) {
    return window;
  }

  /** A forecast made at the last training bar is the one for the first test bar. */
  @Override
  public int lead() {
    return 1;
  }
}
