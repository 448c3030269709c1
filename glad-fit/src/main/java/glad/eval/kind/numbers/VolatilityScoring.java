package glad.eval.kind.numbers;

import glad.api.series.MarketWindow;
import glad.api.series.Window;
import glad.api.target.VolatilityTarget;
import glad.eval.fit.Sample;
import glad.eval.kind.Learners;
import glad.eval.kind.Score;
import glad.eval.panel.MarketPanel;
import glad.eval.result.Metric;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Judges log volatilities, by QLIKE too. */
public final class VolatilityScoring extends NumberScoring {
  public static final Metric QLIKE = new Metric("qlike", "QLIKE", "", Metric.Direction.LOWER, true);

  private final VolatilityTarget target;

  public VolatilityScoring(VolatilityTarget target, double interval) {
    super(interval);
    this.target = target;
  }

  /** A forecast is in its altered window's unit, and the outcome in that of the real window. */
  @Override
  public double stressLoss(Sample sample, List<Window> shown) {
    return sample.mean(
        i -> {
          double altered = target.perBar(0, (MarketWindow) shown.get(i));
          double real = target.perBar(0, sample.fold().market().window(sample.row(i)));
          double error = error(sample, i) - Math.log(altered / real);
          return error * error;
        });
  }

  @Override
  Tails tails(Sample validation) {
    return Tails.measure(validation, target);
  }

  @Override
  public List<Score> promises(Sample sample) {
    return Stream.concat(
            super.promises(sample).stream(),
            Stream.of(
                breaches("var_1_breaches", sample, Tails::var1),
                breaches("var_5_breaches", sample, Tails::var5)))
        .toList();
  }

  private Score breaches(String name, Sample sample, ToDoubleFunction<Tails> figure) {
    MarketPanel panel = sample.fold().market();
    Tails tails = Tails.of(sample.predictions());
    double share =
        sample.mean(
            i -> {
              int row = sample.row(i);
              double limit =
                  figure.applyAsDouble(
                      tails.at(target.perBar(sample.predictions().get(i, 0), panel.window(row))));
              return Double.isNaN(limit) ? limit : Tails.fall(panel, row) > limit ? 1 : 0;
            });
    return Score.of(name, share, "the model has no such figure");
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
