package glad.eval.problem.numbers;

import glad.api.InputException;
import glad.api.series.Bars;
import glad.api.series.MarketWindow;
import glad.api.series.Moments;
import glad.api.series.Outcomes;
import glad.api.state.State;
import glad.api.target.NumericTarget;
import glad.eval.data.DataSize;
import glad.eval.fit.Link;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.model.Decision;
import glad.eval.panel.BarLabelling;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.MarketProblem;
import glad.eval.problem.Score;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.Metric;
import glad.eval.result.StudyKind;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/** Which number follows each window of prices. */
public sealed class Regression implements MarketProblem, BarLabelling permits VolatilityRegression {
  static final Metric MSE = new Metric("mse", "MSE", "outcome²", Metric.Direction.LOWER, true);
  static final Metric R2 =
      new Metric("r2", "R²", "share of variance", Metric.Direction.HIGHER, true);

  public static final Traits TRAITS =
      new Traits(StudyKind.NUMERIC, "numbers", "squared error", List.of(MSE, R2), List.of("costs"));

  private static final double R2_LIMIT = 0.9;

  private static final String ARMS =
      """
      {"context": "context", "raw": "raw", "shapelets": "shapelets", "cnn": "contrastive",
       "cnn-untrained": {"type": "contrastive", "steps": 0},
       "fused": {"type": "fused", "of": ["context", "shapelets", "cnn"]}}
      """;

  private final NumericTarget target;
  private final double interval;

  /**
   * Asks for this number.
   *
   * @param interval the intended coverage of a model's prediction intervals
   */
  public Regression(NumericTarget target, double interval) {
    this.target = target;
    this.interval = interval;
  }

  @Override
  public Traits traits() {
    return TRAITS;
  }

  @Override
  public Defaults defaults(DataSize size) {
    return new Defaults(ARMS, "[\"ridge\", \"boosted-trees\"]", 6, 32, 0.25)
        .lighterIfLarge(size, ARMS, "[\"ridge\"]");
  }

  @Override
  public Learners learners() {
    return new Numbers().learners("mean");
  }

  @Override
  public Optional<Link> link() {
    return Optional.of(new Numbers());
  }

  @Override
  public List<String> columns() {
    return target.columns();
  }

  @Override
  public Map<String, double[]> covariates(Bars bars) {
    return target.covariates(bars);
  }

  @Override
  public double[] outcomes(Bars bars, List<String> classes) {
    double[] values = target.values(bars);
    if (values.length != bars.size() || Arrays.stream(values).anyMatch(Double::isInfinite)) {
      throw new InputException("/target: it did not give a finite number, or NaN, for each bar");
    }
    return values;
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    return Numbers.outcomes(panel, rows);
  }

  @Override
  public double flipped(double outcome, List<String> classes) {
    return 1 - 2 * outcome;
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
    return WithErrors.of(pipeline, validation, interval);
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

  @Override
  public OptionalDouble implausible(String metric, double value, double luck) {
    double limit = target.plausibleR2().orElse(R2_LIMIT);
    return metric.equals(R2.name()) && value > limit + Math.min(luck, 0.4) * (1 - limit)
        ? OptionalDouble.of(limit)
        : OptionalDouble.empty();
  }

  @Override
  public Decision decision(
      MarketWindow window,
      boolean inTraining,
      String outside,
      List<String> classes,
      Predictions predictions,
      int i) {
    DoubleUnaryOperator shown = inUsersUnits(window, predictions.get(i, WithErrors.BARS_PER_YEAR));
    double value = predictions.get(i, 0);
    return new Decision.Value(
        window.symbol(),
        window.scale().format(window.time(0)),
        inTraining,
        outside,
        shown.applyAsDouble(value),
        shown.applyAsDouble(value + predictions.get(i, WithErrors.LOW)),
        shown.applyAsDouble(value + predictions.get(i, WithErrors.HIGH)));
  }

  /** Turns the target's values at this window into what a model prints; it keeps their order. */
  DoubleUnaryOperator inUsersUnits(MarketWindow window, double barsPerYear) {
    return value -> value;
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    tables.predictions(
        (panel, row, predictions, i) ->
            new Object[] {panel.outcome(row), predictions.get(i, 0), score(predictions, i), ""});
    views.numbers.addAll(NumberViews.of(run, this));
  }

  /** A row's {@code score} in {@code predictions.csv}; NaN for none. */
  double score(Predictions predictions, int i) {
    return Double.NaN;
  }

  private static double square(double x) {
    return x * x;
  }
}
