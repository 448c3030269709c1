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

  private static final String ARMS =
      """
      {"context": "context", "har": "har", "ewma": "ewma", "garch": "garch",
       "cnn": "contrastive", "cnn-untrained": {"type": "contrastive", "steps": 0},
       "fused": {"type": "fused", "of": ["context", "cnn"]}}
      """;
  private static final String PANEL_ARMS =
      """
      {"context": "context", "har": "har", "ewma": "ewma", "garch": "garch", "lags": "lags",
       "global-local": "global-local",
       "global-local-untrained": {"type": "global-local", "steps": 0, "ensemble": 1},
       "predictive": "predictive",
       "predictive-untrained": {"type": "predictive", "steps": 0}}
      """;

  private static final String HEADS = "[\"ridge\", \"boosted-trees\"]";

  /** With fewer symbols or a shorter history, a network on a long window learns noise. */
  private static final int FEWEST_SYMBOLS = 100;

  private static final int FEWEST_DATES = 2500;

  private static final int FEWEST_BARS = FEWEST_SYMBOLS * FEWEST_DATES;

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
    if (size.symbols() >= FEWEST_SYMBOLS
        && size.dates() >= FEWEST_DATES
        && size.bars() >= FEWEST_BARS) {
      // Validation rows are lost to the network, and a tenth of a panel is plenty to tune heads.
      return new Defaults.Sized(
          PANEL_ARMS,
          "[\"ridge\"]",
          0.1,
          1,
          List.of(1L),
          "This panel is wide and long, so the defaults are one seed, one fold and one head.");
    }
    return new Defaults.Sized(ARMS, HEADS, 0.25).lighterIfLarge(size, ARMS, HEADS);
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
        "var_1, var_5 and shortfall_2_5 are falls of the next bar, as fractions of the price.",
        "log_ratio is the log of volatility over its usual level, which a run's predictions.csv calls predicted.");
  }

  /** Annualised volatility, such as 0.2 for 20% a year. */
  @Override
  DoubleUnaryOperator inUsersUnits(MarketWindow window, double barsPerYear) {
    return value -> target.perBar(value, window) * Math.sqrt(barsPerYear);
  }
}
