package glad.eval.kind.ranking;

import glad.api.series.Moments;
import glad.api.series.Ranks;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.kind.numbers.Numbers;

/**
 * Numbers of which only the order counts. Tuning by RankIC leaves their size arbitrary, so whatever
 * is added to them has to be brought to that size first.
 */
final class RankLink extends Numbers {
  /** How far the model has shrunk its predictions below those that would fit its rows best. */
  @Override
  public double scale(Sample fitted, int features) {
    double[] predicted = Correlations.predicted(fitted);
    double[] outcomes = Correlations.values(fitted, fitted::outcome);
    double best = Correlations.pearson(predicted, outcomes) * Moments.of(outcomes).deviation();
    return best > 0 ? Math.min(1, Moments.of(predicted).deviation() / best) : 1;
  }

  /** Towards the other's ranks, given the mean and the spread of the base's date. */
  @Override
  public double[] towards(Sample base, Predictions other) {
    double[] change = new double[other.size()];
    for (Sample date : base.byDate()) {
      double[] own = Correlations.predicted(date);
      double[] ranks = Ranks.centred(Correlations.values(date, i -> other.get(i, 0)));
      Moments size = Moments.of(own);
      double spread = size.deviation() > 0 ? size.deviation() : 1;
      double perRank = spread * Moments.of(ranks).factor();
      for (int i = 0; i < own.length; i++) {
        change[date.positions()[i]] = size.mean() + perRank * ranks[i] - own[i];
      }
    }
    return change;
  }
}
