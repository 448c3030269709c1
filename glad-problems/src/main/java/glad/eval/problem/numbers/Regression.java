package glad.eval.problem.numbers;

import glad.api.series.MarketWindow;
import glad.api.target.NumericTarget;
import glad.eval.data.DataSize;
import glad.eval.fit.Predictions;
import glad.eval.kind.numbers.BarsPerYear;
import glad.eval.kind.numbers.NumberLabelling;
import glad.eval.kind.numbers.NumberScoring;
import glad.eval.kind.numbers.WithErrors;
import glad.eval.model.Decision;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.problem.Defaults;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Problem;
import glad.eval.problem.Reporting;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.problem.WideTable;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which number follows each window of prices. */
public sealed class Regression implements Reporting permits VolatilityRegression {
  private static final String ARMS =
      """
      {"context": "context", "raw": "raw", "shapelets": "shapelets", "cnn": "contrastive",
       "cnn-untrained": {"type": "contrastive", "steps": 0},
       "fused": {"type": "fused", "of": ["context", "shapelets", "cnn"]}}
      """;

  public static final Problem.Traits TRAITS = traits(Regression::defaults);
  private static final Problem.Traits OF_ACTIVITY =
      traits(
          size ->
              LongPanel.defaults(size, "\"context\": \"context\"").orElseGet(() -> defaults(size)));

  private static final double R2_LIMIT = 0.9;

  private final NumericTarget target;

  Regression(NumericTarget target) {
    this.target = target;
  }

  /** Its models have prediction intervals that should cover the share {@code interval}. */
  public static Problem of(NumericTarget target, double interval) {
    NumberScoring scoring = new NumberScoring(interval);
    return new Problem(
        target.measuresActivity() ? OF_ACTIVITY : TRAITS,
        scoring.learners(),
        Optional.of(new NumberLabelling(target)),
        scoring,
        new Regression(target));
  }

  private static Problem.Traits traits(Function<DataSize, Defaults.Sized> bySize) {
    return new Problem.Traits(
        StudyKind.NUMERIC,
        "numbers",
        "squared error",
        List.of(NumberScoring.MSE, NumberScoring.R2),
        List.of("costs"),
        Defaults.usual(bySize));
  }

  private static Defaults.Sized defaults(DataSize size) {
    return new Defaults.Sized(ARMS, "[\"ridge\", \"boosted-trees\"]", 0.25)
        .lighterIfLarge(size, ARMS, "[\"ridge\"]");
  }

  @Override
  public OptionalDouble implausible(String metric, double value, double luck) {
    double limit = target.plausibleR2().orElse(R2_LIMIT);
    return metric.equals(NumberScoring.R2.name())
            && value > limit + Math.min(luck, 0.4) * (1 - limit)
        ? OptionalDouble.of(limit)
        : OptionalDouble.empty();
  }

  @Override
  public Decision decision(Decided at, Predictions predictions, int i) {
    double barsPerYear = BarsPerYear.of(predictions).at(at.window());
    DoubleUnaryOperator shown = inUsersUnits(at.window(), barsPerYear);
    double value = predictions.get(i, 0);
    return new Decision.Value(
        at.symbol(),
        at.time(),
        at.inTraining(),
        at.outside(),
        shown.applyAsDouble(value),
        shown.applyAsDouble(value + predictions.named(WithErrors.LOW).applyAsDouble(i)),
        shown.applyAsDouble(value + predictions.named(WithErrors.HIGH).applyAsDouble(i)),
        Double.NaN,
        risk(at.window(), barsPerYear, predictions, i));
  }

  Decision.@Nullable Risk risk(
      MarketWindow window, double barsPerYear, Predictions predictions, int i) {
    return null;
  }

  @Override
  public List<String> units() {
    return List.of("predicted, low and high are in the target's own unit.");
  }

  /** Turns the target's values at a study's row into what a model would print there. */
  DoubleUnaryOperator inUsersUnits(MarketPanel panel, int row) {
    return inUsersUnits(panel.window(row), BarsPerYear.of(panel.bars(row)));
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
    Optional<MarketParts> parts = MarketParts.of(run, this);
    parts.ifPresent(each -> each.write(tables));
    views.numbers.addAll(NumberViews.of(run, this, parts));
  }

  /** A row's {@code score} in {@code predictions.csv}; NaN for none. */
  double score(Predictions predictions, int i) {
    return Double.NaN;
  }

  @Override
  public Optional<WideTable.Content> wide(List<Panel> panels) {
    return Optional.of(WideTable.Content.NUMBER);
  }
}
