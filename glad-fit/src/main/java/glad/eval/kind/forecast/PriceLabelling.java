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

/** The path of prices that follows each bar. */
public record PriceLabelling() implements BarLabelling {
  public static ForecastTask task(Framing framing) {
    return new ForecastTask(
        framing.window(), framing.horizon(), ((PriceTarget) framing.target()).outputs());
  }

  /** Every bar has a path, which is read from the bars themselves. */
  @Override
  public double[] outcomes(Bars bars, List<String> classes) {
    return new double[bars.size()];
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    ForecastTask task = task(panel.framing());
    int outputs = task.outputs().size();
    double[][] paths = new double[rows.length][task.pathLength()];
    for (int i = 0; i < rows.length; i++) {
      int row = rows[i];
      Arrays.setAll(
          paths[i], at -> panel.value(row, task.outputs().get(at % outputs), 1 + at / outputs));
    }
    return Outcomes.ofValues(paths);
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
