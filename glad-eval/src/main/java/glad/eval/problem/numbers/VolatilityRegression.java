package glad.eval.problem.numbers;

import glad.api.series.MarketWindow;
import glad.api.target.VolatilityTarget;
import glad.eval.data.DataSize;
import glad.eval.fit.Sample;
import glad.eval.problem.Score;
import glad.eval.result.Metric;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** How volatile the bars after each window will be. */
public final class VolatilityRegression extends Regression {
  private static final Metric QLIKE =
      new Metric("qlike", "QLIKE", "", Metric.Direction.LOWER, true);

  public static final Traits TRAITS =
      new Traits(
          StudyKind.NUMERIC,
          "volatility",
          "squared error",
          List.of(MSE, R2, QLIKE),
          List.of("costs"));

  private static final String ARMS =
      """
      {"context": "context", "har": "har", "ewma": "ewma", "garch": "garch", "cnn": "contrastive",
       "cnn-untrained": {"type": "contrastive", "steps": 0},
       "fused": {"type": "fused", "of": ["context", "cnn"]}}
      """;

  private final VolatilityTarget target;

  public VolatilityRegression(VolatilityTarget target, double interval) {
    super(target, interval);
    this.target = target;
  }

  @Override
  public Traits traits() {
    return TRAITS;
  }

  @Override
  public Defaults defaults(DataSize size) {
    String heads = "[\"ridge\", \"boosted-trees\"]";
    return new Defaults(ARMS, heads, 6, 32, 0.25).lighterIfLarge(size, ARMS, heads);
  }

  @Override
  public List<Score> scores(Sample sample) {
    double qlike =
        sample.mean(
            i -> {
              double logRatio = 2 * error(sample, i) - sample.predictions().get(i, WithErrors.LIFT);
              return Math.exp(logRatio) - logRatio - 1;
            });
    return Stream.concat(
            super.scores(sample).stream(),
            Stream.of(Score.of(QLIKE, qlike, "an error is too large to score")))
        .toList();
  }

  /** Annualised volatility, such as 0.2 for 20% a year. */
  @Override
  DoubleUnaryOperator inUsersUnits(MarketWindow window, double barsPerYear) {
    return value -> target.perBar(value, window) * Math.sqrt(barsPerYear);
  }
}
