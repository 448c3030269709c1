package glad.eval.kind.numbers;

import glad.eval.fit.Sample;
import glad.eval.kind.Learners;
import glad.eval.kind.Score;
import glad.eval.result.Metric;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** Judges log volatilities, by QLIKE too. */
public final class VolatilityScoring extends NumberScoring {
  public static final Metric QLIKE = new Metric("qlike", "QLIKE", "", Metric.Direction.LOWER, true);

  public VolatilityScoring(double interval) {
    super(interval);
  }

  @Override
  public Learners learners() {
    return new Numbers().learners(new VolatilityFormat());
  }

  @Override
  public List<Score> scores(Sample sample) {
    IntToDoubleFunction lift = sample.predictions().named(WithErrors.LIFT);
    double qlike =
        sample.mean(
            i -> {
              double logRatio = 2 * error(sample, i) - lift.applyAsDouble(i);
              return Math.exp(logRatio) - logRatio - 1;
            });
    return Stream.concat(
            super.scores(sample).stream(),
            Stream.of(Score.of(QLIKE, qlike, "an error is too large to score")))
        .toList();
  }
}
