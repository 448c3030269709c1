package glad.eval.kind.forecast;

import glad.eval.fit.Learner;
import glad.eval.fit.Sample;
import glad.eval.kind.Learners;
import glad.eval.kind.Score;
import glad.eval.result.Metric;
import java.util.List;
import java.util.Optional;

/**
 * Judges forecasts of series by their standardised squared error, over every step and column.
 *
 * @param interval the intended coverage of forecast intervals
 */
public record SeriesScoring(double interval, Deviations deviations) implements PathScoring {
  private static final Metric MSE =
      new Metric("mse_standardised", "MSE", "standardised", Metric.Direction.LOWER, true);
  private static final Metric MAE =
      new Metric("mae_standardised", "MAE", "standardised", Metric.Direction.LOWER, true);
  private static final Metric RATIO =
      new Metric("mse_ratio", "MSE ratio", "1 = last value", Metric.Direction.LOWER, true);
  private static final Metric COVERAGE =
      new Metric("coverage", "Coverage", "share in interval", Metric.Direction.HIGHER, true);
  public static final List<Metric> METRICS = List.of(MSE, MAE, RATIO, COVERAGE);

  public Learners learners() {
    Learner learner = new ForecastLearner(interval);
    return new Learners("last-value", learner, learner, List.of(), Optional.empty());
  }

  /** Rows with no value to score are a tie between all arms. */
  @Override
  public double loss(Sample sample) {
    double mse = new PathErrors(sample, deviations).all().mse();
    return Double.isNaN(mse) ? 0 : mse;
  }

  @Override
  public List<Score> scores(Sample sample) {
    PathErrors.Sums all = new PathErrors(sample, deviations).all();
    String none = "no column both varies before validation and has a value here";
    return List.of(
        Score.of(MSE, all.mse(), none),
        Score.of(MAE, all.mae(), none),
        Score.of(RATIO, all.ratio(), "the values never move"),
        Score.of(COVERAGE, all.coverage(), none));
  }

  @Override
  public List<Score> unitFreeScores(Sample sample) {
    return scores(sample).subList(0, 2);
  }

  @Override
  public List<Score> promises(Sample sample) {
    return List.of(scores(sample).get(METRICS.indexOf(COVERAGE)));
  }

  @Override
  public Score skill(Sample sample) {
    return scores(sample).get(METRICS.indexOf(RATIO));
  }
}
