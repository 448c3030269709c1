package glad.eval.problem.forecast;

import glad.api.forecast.ForecastTask;
import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.series.Window;
import glad.api.target.PriceTarget;
import glad.eval.data.DataSize;
import glad.eval.fit.Intake;
import glad.eval.fit.Learner;
import glad.eval.fit.Pipeline;
import glad.eval.fit.Predictions;
import glad.eval.fit.Sample;
import glad.eval.fit.WindowBatch;
import glad.eval.model.Decision;
import glad.eval.panel.BarLabelling;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.eval.panel.MarketPanel;
import glad.eval.panel.Panel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.MarketProblem;
import glad.eval.problem.RowSource;
import glad.eval.problem.Score;
import glad.eval.problem.Tables;
import glad.eval.problem.Views;
import glad.eval.result.StudyKind;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * What the close will be at the horizon.
 *
 * @param costs the share of value paid per unit of position changed
 * @param interval the intended coverage of forecast intervals
 */
public record Forecasting(double costs, double interval) implements MarketProblem, BarLabelling {
  public static final Traits TRAITS =
      new Traits(
          StudyKind.FORECAST,
          "forecasts",
          "squared return error",
          PriceScores.METRICS,
          List.of("heads"));

  private static final double MSE_RATIO_LIMIT = 0.9;

  static ForecastTask task(Framing framing) {
    return new ForecastTask(
        framing.window(), framing.horizon(), ((PriceTarget) framing.target()).outputs());
  }

  @Override
  public Optional<Intake> intake() {
    return Optional.of(new PriceIntake());
  }

  @Override
  public Traits traits() {
    return TRAITS;
  }

  @Override
  public Defaults defaults(DataSize size) {
    return new Defaults("[\"ridge\", \"informer\", \"glad\"]", "[]", 2, 9, 0.15);
  }

  @Override
  public Learners learners() {
    Learner learner = new ForecastLearner(interval);
    return new Learners("last-value", learner, learner, List.of());
  }

  @Override
  public String key() {
    return "interval " + interval;
  }

  /** Every bar has a path, which is read from the bars themselves. */
  @Override
  public double[] outcomes(Bars bars, List<String> classes) {
    return new double[bars.size()];
  }

  @Override
  public Outcomes outcomes(MarketPanel panel, int[] rows) {
    ForecastTask task = task(panel.framing());
    int outputs = task.outputs().size();
    double[][] paths = new double[rows.length][task.pathLength()];
    for (int i = 0; i < rows.length; i++) {
      int row = rows[i];
      Arrays.setAll(
          paths[i], at -> panel.value(row, task.outputs().get(at % outputs), 1 + at / outputs));
    }
    return Outcomes.ofValues(paths);
  }

  @Override
  public int leastLookBack(int window) {
    return window;
  }

  /** A forecast made at the last training bar is the one for the first test bar. */
  @Override
  public int lead() {
    return 1;
  }

  @Override
  public Object actual(Panel panel, int row) {
    return panel.market().orElseThrow().actualClose(row);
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
    return new PriceScores(sample).all();
  }

  @Override
  public List<Score> unitFreeScores(Sample sample) {
    PriceScores scores = new PriceScores(sample);
    return List.of(scores.returnError(), scores.directionAccuracy());
  }

  @Override
  public boolean poolsSymbols() {
    return false;
  }

  /** The first fold's fit precedes every test period. */
  @Override
  public Fold featured(List<Fold> folds) {
    return folds.get(0);
  }

  @Override
  public double[] fitted(Fold fold, Pipeline pipeline) {
    PricePredictions predictions =
        new PricePredictions(
            pipeline.predict(
                new WindowBatch(fold.panel().windows(ForecastViews.trainingRows(fold)))));
    return IntStream.range(0, predictions.rows().size()).mapToDouble(predictions::close).toArray();
  }

  @Override
  public Decision decision(
      MarketWindow window,
      boolean inTraining,
      String outside,
      List<String> classes,
      Predictions predictions,
      int i) {
    PricePredictions own = new PricePredictions(predictions);
    return new Decision.Price(
        window.symbol(),
        window.scale().format(window.time(0)),
        inTraining,
        outside,
        own.close(i),
        own.low(i),
        own.high(i));
  }

  @Override
  public Score skill(Sample sample) {
    return new Score("mse_ratio", new PriceScores(sample).relativeLoss(), "");
  }

  @Override
  public OptionalDouble implausible(String metric, double value, double luck) {
    return metric.equals("mse_ratio") && value < MSE_RATIO_LIMIT - Math.min(luck / 2, 0.4)
        ? OptionalDouble.of(MSE_RATIO_LIMIT)
        : OptionalDouble.empty();
  }

  @Override
  public List<String> warnings(List<String> channels) {
    return channels.isEmpty()
        ? List.of()
        : List.of(
            "The built-in forecasters read prices and volume only, so their scores say nothing of "
                + String.join(", ", channels)
                + ". Test extra channels with a class target.");
  }

  @Override
  public void write(FinishedRun run, Tables tables, Views views) {
    tables.predictions(
        (panel, row, rows, i) ->
            new Object[] {
              panel.market().orElseThrow().actualClose(row),
              new PricePredictions(rows).close(i),
              "",
              ""
            });
    Risk risk = new Risk(run);
    new ForecastTables(tables, risk, costs).write();
    views.forecasts.addAll(new ForecastViews(run, risk, this).all());
  }

  @Override
  public List<RowSource> sources(List<Panel> panels) {
    return ForecastTables.sources();
  }
}
