package glad.eval.problem.numbers;

import glad.api.series.MarketWindow;
import glad.api.target.VolatilityTarget;
import glad.eval.data.DataSize;
import glad.eval.fit.Intake;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.panel.Panel;
import glad.eval.problem.RowSource;
import glad.eval.problem.Score;
import glad.eval.result.Metric;
import glad.eval.result.StudyKind;
import java.util.List;
import java.util.Optional;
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
      {"context": "context", "har": "har", "ewma": "ewma", "garch": "garch", "cnn": "%1$s",
       "cnn-untrained": {"type": "%1$s", "steps": 0},
       "fused": {"type": "fused", "of": ["context", "cnn"]}}
      """;
  private static final String HEADS = "[\"ridge\", \"boosted-trees\"]";

  /** With fewer symbols or a shorter history, a network on a long window learns noise. */
  private static final int FEWEST_SYMBOLS = 100;

  private static final int FEWEST_DATES = 2500;
  private static final int FEWEST_BARS = FEWEST_SYMBOLS * FEWEST_DATES;

  private final VolatilityTarget target;

  public VolatilityRegression(VolatilityTarget target, double interval) {
    super(target, interval);
    this.target = target;
  }

  @Override
  public Optional<Intake> intake() {
    return Optional.of(new LiftedIntake());
  }

  @Override
  public Traits traits() {
    return TRAITS;
  }

  @Override
  public Defaults defaults(DataSize size) {
    if (size.symbols() >= FEWEST_SYMBOLS
        && size.dates() >= FEWEST_DATES
        && size.bars() >= FEWEST_BARS) {
      // Validation rows are lost to the network, and a tenth of a panel is plenty to tune heads.
      return new Defaults(
          ARMS.formatted("patched-cnn"),
          HEADS,
          6,
          256,
          0.1,
          1,
          List.of(1L),
          "This panel is wide and long enough for a window of 256 bars, so the default study has that, one seed and one fold.");
    }
    String arms = ARMS.formatted("contrastive");
    Defaults usual = new Defaults(arms, HEADS, 6, 32, 0.25).lighterIfLarge(size, arms, HEADS);
    String why =
        "The default window is 32 bars, not 256: learning from a long one takes %d symbols, %d dates and %d bars, and these prices have %d, %d and %d."
            .formatted(
                FEWEST_SYMBOLS,
                FEWEST_DATES,
                FEWEST_BARS,
                size.symbols(),
                size.dates(),
                size.bars());
    return size.equals(DataSize.UNKNOWN)
        ? usual
        : new Defaults(
            arms,
            HEADS,
            usual.trials(),
            usual.window(),
            usual.validation(),
            usual.folds(),
            usual.seeds(),
            (why + " " + usual.note()).strip());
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

  @Override
  double score(Predictions predictions, int i) {
    return predictions.get(i, WithErrors.LIFT);
  }

  @Override
  public List<RowSource> sources(List<Panel> panels) {
    return List.of(
        new RowSource(
            RowSource.NUMBERS.file(),
            (line, panel, row, into) -> {
              into[WithErrors.LIFT] = Double.parseDouble(line.apply("score"));
              return RowSource.NUMBERS.reader().read(line, panel, row, into);
            }));
  }

  /** Annualised volatility, such as 0.2 for 20% a year. */
  @Override
  DoubleUnaryOperator inUsersUnits(MarketWindow window, double barsPerYear) {
    return value -> target.perBar(value, window) * Math.sqrt(barsPerYear);
  }
}
