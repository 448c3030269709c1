package glad.eval.kind.numbers;

import glad.api.series.Moments;
import glad.api.state.State;
import glad.eval.fit.Link;
import glad.eval.fit.Pipeline;
import glad.eval.fit.PredictionFormat;
import glad.eval.fit.Sample;
import glad.eval.kind.Learners;
import glad.eval.kind.Score;
import glad.eval.kind.Scoring;
import glad.eval.result.Metric;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** Judges numbers by their squared error. */
public sealed class NumberScoring implements Scoring permits VolatilityScoring {
  public static final Metric MSE =
      new Metric("mse", "MSE", "outcome²", Metric.Direction.LOWER, true);

  public static final Metric R2 =
      new Metric("r2", "R²", "share of variance", Metric.Direction.HIGHER, true);

  private final double interval;

  /** Its models have prediction intervals that should cover this share of outcomes. */
  public NumberScoring(double interval) {
    this.interval = interval;
  }

  @Override
  public double interval() {
    return interval;
  }

  public Learners learners() {
    return new Numbers().learners(PredictionFormat.NUMBER);
  }

  @Override
  public Optional<Link> link() {
    return Optional.of(new Numbers());
  }

  @Override
  public double loss(Sample sample) {
    return sample.mean(i -> square(error(sample, i)));
  }

  static double error(Sample sample, int i) {
    return sample.outcome(i) - sample.predictions().get(i, 0);
  }

  @Override
  public Pipeline calibrated(Pipeline pipeline, Sample validation) {
    return WithErrors.of(pipeline, validation, interval, tails(validation));
  }

  Tails tails(Sample validation) {
    return Tails.NONE;
  }

  @Override
  public List<Score> promises(Sample sample) {
    IntToDoubleFunction low = sample.predictions().named(WithErrors.LOW);
    IntToDoubleFunction high = sample.predictions().named(WithErrors.HIGH);
    return List.of(
        Score.of(
            COVERAGE,
            sample.mean(
                i ->
                    error(sample, i) >= low.applyAsDouble(i)
                            && error(sample, i) <= high.applyAsDouble(i)
                        ? 1
                        : 0),
            ""));
  }

  @Override
  public State innerState(State state) {
    return state.child("inner");
  }

  @Override
  public Pipeline restored(Pipeline pipeline, State state) {
    return WithErrors.restore(pipeline, state);
  }

  @Override
  public List<Score> scores(Sample sample) {
    double loss = loss(sample);
    return List.of(Score.of(MSE, loss, ""), skill(sample, loss));
  }

  @Override
  public List<Score> unitFreeScores(Sample sample) {
    return scores(sample);
  }

  @Override
  public Score skill(Sample sample) {
    return skill(sample, loss(sample));
  }

  private static Score skill(Sample sample, double loss) {
    double[] outcomes = new double[sample.positions().length];
    for (int i = 0; i < outcomes.length; i++) {
      outcomes[i] = sample.outcome(sample.positions()[i]);
    }
    double deviation = Moments.of(outcomes).deviation();
    return Score.of(R2, 1 - loss / square(deviation), "the test outcomes never vary");
  }

  private static double square(double x) {
    return x * x;
  }
}
