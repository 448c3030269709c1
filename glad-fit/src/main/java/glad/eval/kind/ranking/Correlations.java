package glad.eval.kind.ranking;

import glad.api.series.Moments;
import glad.api.series.Ranks;
import glad.eval.fit.Sample;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** Information coefficients: how predictions correlate with outcomes among one date's symbols. */
public final class Correlations {
  /** A slice of a date with fewer rows than this has no coefficient. */
  private static final int FEWEST_ROWS = 3;

  private Correlations() {}

  /** A coefficient for each date that has enough rows. */
  static double[] daily(Sample sample, ToDoubleFunction<Sample> coefficient) {
    return sample.byDate().stream()
        .filter(date -> date.positions().length >= FEWEST_ROWS)
        .mapToDouble(coefficient)
        .toArray();
  }

  /** Spearman's, among these rows. */
  static double rankIc(Sample date) {
    return pearson(Ranks.centred(predicted(date)), Ranks.centred(values(date, date::outcome)));
  }

  static double[] predicted(Sample sample) {
    return values(sample, i -> sample.predictions().get(i, 0));
  }

  static double[] values(Sample sample, IntToDoubleFunction atPosition) {
    double[] values = new double[sample.positions().length];
    Arrays.setAll(values, i -> atPosition.applyAsDouble(sample.positions()[i]));
    return values;
  }

  /** 0 where either side is constant: a prediction that ranks nothing knows nothing. */
  public static double pearson(double[] x, double[] y) {
    Moments ofX = Moments.of(x);
    Moments ofY = Moments.of(y);
    double products = 0;
    for (int i = 0; i < x.length; i++) {
      products += (x[i] - ofX.mean()) * (y[i] - ofY.mean());
    }
    double spread = ofX.deviation() * ofY.deviation();
    return spread > 0 ? products / x.length / spread : 0;
  }
}
