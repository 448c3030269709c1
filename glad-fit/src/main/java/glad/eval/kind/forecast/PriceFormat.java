package glad.eval.kind.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.Bars;
import glad.api.series.Field;
import glad.eval.fit.PredictionFormat;
import glad.eval.panel.Framing;
import java.util.Arrays;
import java.util.List;

/**
 * Takes the close at the horizon. The interval's width and other fields are the no-skill arm's, and
 * earlier steps are unknown.
 */
record PriceFormat() implements PredictionFormat {
  @Override
  public double signal(double value, Bars bars, int bar) {
    return value / bars.close()[bar];
  }

  @Override
  public double[] row(double[] noSkill, double[] given, double score, Framing framing) {
    ForecastTask task = PathLabelling.task(framing, List.of());
    int length = task.pathLength();
    int close = task.finalIndex(Field.CLOSE);
    double change = given[0] - noSkill[close];
    for (int first = 0; first < 3 * length; first += length) {
      noSkill[first + close] += change;
      Arrays.fill(noSkill, first, first + length - task.width(), Double.NaN);
    }
    noSkill[close] = given[0];
    return noSkill;
  }
}
