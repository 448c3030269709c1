package glad.eval.kind.forecast;

import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.eval.fit.Calls;
import glad.eval.fit.Learner;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Sample;
import glad.eval.fit.WindowBatch;
import glad.eval.kind.Learners;
import glad.eval.kind.Score;
import glad.eval.panel.Fold;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Judges forecasts by the squared error of the return.
 *
 * @param interval the intended coverage of forecast intervals
 */
public record PriceScoring(double interval, Deviations deviations) implements PathScoring {
  private static final int DRAWN_SYMBOLS = 4;
  private static final int TRAINING_POINTS = 400;

  public Learners learners() {
    Learner learner = new ForecastLearner(interval);
    return new Learners("last-value", learner, learner, List.of(), Optional.of(new PriceFormat()));
  }

  @Override
  public double loss(Sample sample) {
    return new PriceScores(sample).returnError().value();
  }

  @Override
  public double stressLoss(Sample sample, List<Window> shown) {
    return new PriceScores(sample).loss(i -> ((MarketWindow) shown.get(i)).get(Field.CLOSE, 0));
  }

  @Override
  public List<Score> scores(Sample sample) {
    return new PriceScores(sample)
        .all(deviations.of(sample.fold(), sample.row(sample.positions()[0])));
  }

  @Override
  public List<Score> unitFreeScores(Sample sample) {
    PriceScores scores = new PriceScores(sample);
    return List.of(scores.returnError(), scores.directionAccuracy());
  }

  @Override
  public List<Score> promises(Sample sample) {
    PricePredictions own = new PricePredictions(sample.predictions());
    double share =
        sample.mean(
            i -> {
              double close = sample.fold().market().actualClose(sample.row(i));
              return close >= own.low(i) && close <= own.high(i) ? 1 : 0;
            });
    return List.of(Score.of(COVERAGE, share, ""));
  }

  @Override
  public boolean poolsSymbols() {
    return false;
  }

  @Override
  public Score skill(Sample sample) {
    return new Score("mse_ratio", new PriceScores(sample).relativeLoss(), "");
  }

  @Override
  public double[] fitted(Fold fold, Pipeline pipeline, Calls calls) {
    PricePredictions predictions =
        new PricePredictions(
            pipeline.predict(new WindowBatch(fold.panel().windows(trainingRows(fold)), calls)));
    return IntStream.range(0, predictions.rows().size()).mapToDouble(predictions::close).toArray();
  }

  /** The latest training rows of each of the panel's first few symbols. */
  public static int[] trainingRows(Fold fold) {
    return IntStream.range(0, DRAWN_SYMBOLS)
        .flatMap(
            symbol -> {
              int[] own =
                  Arrays.stream(fold.fitRows())
                      .filter(r -> fold.panel().symbolOf(r) == symbol)
                      .toArray();
              return Arrays.stream(own, Math.max(0, own.length - TRAINING_POINTS), own.length);
            })
        .toArray();
  }
}
