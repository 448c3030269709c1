package glad.eval.problem.numbers;

import glad.api.series.MarketWindow;
import glad.api.target.VolatilityTarget;
import glad.eval.data.DataSize;
import glad.eval.fit.Predictions;
import glad.eval.kind.numbers.NumberLabelling;
import glad.eval.kind.numbers.NumberScoring;
import glad.eval.kind.numbers.Tails;
import glad.eval.kind.numbers.VolatilityScoring;
import glad.eval.kind.numbers.WithErrors;
import glad.eval.model.Decision;
import glad.eval.panel.Panel;
import glad.eval.problem.Defaults;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.problem.RowSource;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** How volatile the bars after each window will be. */
public final class VolatilityRegression extends Regression {
  public static final Problem.Traits TRAITS =
      new Problem.Traits(
          StudyKind.NUMERIC,
          "volatility",
          "squared error",
          List.of(NumberScoring.MSE, NumberScoring.R2, VolatilityScoring.QLIKE),
          List.of("costs"),
          Defaults.usual(VolatilityRegression::defaults));

  private static final String BASELINES =
      "\"context\": \"context\", \"har\": \"har\", \"ewma\": \"ewma\", \"garch\": \"garch\"";
  private static final String ARMS =
      """
      {%s, "cnn": "contrastive", "cnn-untrained": {"type": "contrastive", "steps": 0},
       "fused": {"type": "fused", "of": ["context", "cnn"]}}
      """
          .formatted(BASELINES);
  private static final String HEADS = "[\"ridge\", \"boosted-trees\"]";

  private final VolatilityTarget target;

  private VolatilityRegression(VolatilityTarget target) {
    super(target);
    this.target = target;
  }

  /** Its models have prediction intervals that should cover the share {@code interval}. */
  public static Problem of(VolatilityTarget target, double interval) {
    NumberScoring scoring = new VolatilityScoring(target, interval);
    return new Problem(
        TRAITS,
        scoring.learners(),
        Optional.of(new NumberLabelling(target)),
        scoring,
        new VolatilityRegression(target));
  }

  private static Defaults.Sized defaults(DataSize size) {
    return LongPanel.defaults(size, BASELINES)
        .orElseGet(() -> new Defaults.Sized(ARMS, HEADS, 0.25).lighterIfLarge(size, ARMS, HEADS));
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    super.write(run, tables, views);
    new RiskBacktests(run, target).write(tables, views);
  }

  @Override
  double score(Predictions predictions, int i) {
    return predictions.named(WithErrors.LIFT).applyAsDouble(i);
  }

  @Override
  public List<RowSource> sources(List<Panel> panels) {
    return List.of(
        new RowSource(
            RowSource.NUMBERS.file(),
            (line, panel, row, into) -> {
              into.accept(WithErrors.LIFT, Double.parseDouble(line.apply("score")));
              return RowSource.NUMBERS.reader().read(line, panel, row, into);
            }));
  }

  @Override
  Decision.Risk risk(MarketWindow window, double barsPerYear, Predictions predictions, int i) {
    double value = predictions.get(i, 0);
    double lift = score(predictions, i);
    Tails falls = Tails.of(predictions).at(target.perBar(value, window));
    return new Decision.Risk(
        inUsersUnits(window, barsPerYear).applyAsDouble(value + lift / 2),
        falls.var1(),
        falls.var5(),
        falls.shortfall(),
        value,
        lift);
  }

  @Override
  public List<String> units() {
    return List.of(
        "predicted (also median_volatility), low and high are the median volatility and its interval, annualised: 0.2 is 20% a year.",
        "expected_volatility is the root of the expected variance, annualised.",
        "var_1 and var_5 are the next bar's 1% and 5% value at risk, and shortfall_2_5 its mean fall beyond 2.5%, as fractions of the price.",
        "log_ratio is the log of volatility over its usual level, which a run's predictions.csv calls predicted; lift is its score, a constant for QLIKE.");
  }

  /** Annualised volatility, such as 0.2 for 20% a year. */
  @Override
  DoubleUnaryOperator inUsersUnits(MarketWindow window, double barsPerYear) {
    return value -> target.perBar(value, window) * Math.sqrt(barsPerYear);
  }
}
