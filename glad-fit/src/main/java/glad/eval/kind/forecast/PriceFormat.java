package glad.eval.kind.forecast;

import glad.api.series.Bars;
import glad.api.series.Field;
import glad.eval.fit.PredictionFormat;
import glad.eval.panel.Framing;

/** Takes the close at the horizon. The interval's width and other fields are the no-skill arm's. */
record PriceFormat() implements PredictionFormat {
  @Override
  public double signal(double value, Bars bars, int bar) {
    return value / bars.close()[bar];
  }

  @Override
  public double[] row(double[] noSkill, double[] given, double score, Framing framing) {
    double close = given[0];
    noSkill[1] += close - noSkill[0];
    noSkill[2] += close - noSkill[0];
    noSkill[0] = close;
    noSkill[
            PricePredictions.LEADING
                + PriceLabelling.task(framing).outputs().indexOf(Field.CLOSE)] =
        close;
    return noSkill;
  }
}
