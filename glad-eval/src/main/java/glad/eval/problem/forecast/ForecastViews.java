package glad.eval.problem.forecast;

import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Score;
import glad.eval.problem.Views;
import glad.eval.result.ForecastView;
import glad.eval.store.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What the report draws of a forecast study: a few symbols, and a bounded number of points. */
record ForecastViews(FinishedRun run, Risk risk, Forecasting study) {
  private static final int TRAINING_POINTS = 400;
  private static final int TEST_POINTS = 850;
  private static final int CURVE_POINTS = 200;

  /** The latest training rows of each of the panel's first few symbols. */
  public static int[] trainingRows(Fold fold) {
    return IntStream.range(0, FinishedRun.FEATURED_PANELS)
        .flatMap(
            symbol -> {
              int[] own =
                  Arrays.stream(fold.fitRows())
                      .filter(r -> fold.panel().symbolOf(r) == symbol)
                      .toArray();
              return Arrays.stream(own, Math.max(0, own.length - TRAINING_POINTS), own.length);
            })
        .toArray();
  }

  public List<ForecastView> all() {
    List<Risk.Tape> tapes = risk.tapes().stream().limit(FinishedRun.FEATURED_PANELS).toList();
    List<Risk.Rule> rules = new ArrayList<>();
    risk.forEachRule(
        rule -> {
          if (tapes.contains(rule.tape())) {
            rules.add(rule);
          }
        });
    return tapes.stream()
        .map(tape -> view(tape, rules.stream().filter(rule -> rule.tape().equals(tape)).toList()))
        .toList();
  }

  private ForecastView view(Risk.Tape tape, List<Risk.Rule> rules) {

    MarketPanel panel = tape.panel();
    int size = tape.rows().length;
    int[] shown = IntStream.range(Math.max(0, size - TEST_POINTS), size).toArray();
    int points = Math.min(size, CURVE_POINTS);
    int[] curve =
        IntStream.rangeClosed(1, points).map(i -> (int) ((long) i * size / points) - 1).toArray();
    Fold first =
        run.folds().stream().filter(f -> f.panel().equals(panel)).findFirst().orElseThrow();
    int[] training = trainingRows(first);
    int[] ownTraining =
        IntStream.range(0, training.length)
            .filter(i -> panel.symbol(training[i]).equals(tape.symbol()))
            .toArray();

    List<ForecastView.Track> tracks = new ArrayList<>();
    List<ForecastView.RiskSummary> summaries = new ArrayList<>();
    for (List<Risk.Rule> seeds :
        FinishedRun.group(rules, rule -> rule.contender().name()).values()) {
      Risk.Rule rule = seeds.get(0);
      PricePredictions predictions = rule.predictions();
      double[] fitted = fitted(rule, first);
      int[] explained = predictions.hasContributions() ? shown : new int[0];
      tracks.add(
          new ForecastView.Track(
              rule.contender().name(),
              pick(fitted.length == 0 ? new int[0] : ownTraining, i -> fitted[i]),
              pick(shown, predictions::close),
              pick(shown, predictions::low),
              pick(shown, predictions::high),
              pick(explained, predictions::global),
              pick(explained, predictions::local),
              netValue(rule.backtest(0), curve),
              netValue(rule.backtest(study.costs()), curve)));
      summaries.add(
          summary(rule.contender().name(), seeds.stream().map(r -> r.backtest(0)).toList(), tape));
    }
    summaries.add(summary(Risk.BUY_AND_HOLD, List.of(tape.buyAndHold(0)), tape));
    double[][] coinFlips = tape.coinFlipRange(curve, 0);
    return new ForecastView(
        tape.symbol(),
        period(panel, Arrays.stream(ownTraining).map(i -> training[i]).toArray()),
        period(panel, Arrays.stream(shown).map(i -> tape.rows()[i]).toArray()),
        tracks,
        Arrays.stream(curve).mapToObj(i -> panel.time(tape.rows()[i])).toList(),
        netValue(tape.buyAndHold(0), curve),
        coinFlips[0],
        coinFlips[1],
        summaries,
        study.costs(),
        study.interval());
  }

  private double[] fitted(Risk.Rule rule, Fold fold) {
    return run.firstSeed(rule.contender()).stream()
        .filter(cell -> cell.fold().equals(fold))
        .findFirst()
        .map((Cell cell) -> run.result(cell).fitted())
        .orElse(new double[0]);
  }

  private ForecastView.RiskSummary summary(String rule, List<Backtest> free, Risk.Tape tape) {
    double cost = study.costs();
    List<Score> before =
        free.stream().flatMap(b -> b.metrics(tape.barsPerYear()).stream()).toList();
    List<Score> after =
        free.stream()
            .flatMap(
                b ->
                    new Backtest(b.positions(), b.returns(), cost)
                        .metrics(tape.barsPerYear()).stream())
            .toList();
    return new ForecastView.RiskSummary(
        rule,
        mean(before, "net_value"),
        mean(after, "net_value"),
        mean(before, "volatility"),
        mean(before, "sharpe"),
        mean(after, "sharpe"),
        mean(before, "max_drawdown"),
        mean(before, "additive_net_value"),
        mean(after, "ruined") > 0);
  }

  /** A rule that never trades has a Sharpe ratio of 0 here. */
  private static double mean(List<Score> metrics, String name) {
    return metrics.stream()
        .filter(metric -> metric.name().equals(name) && metric.isDefined())
        .mapToDouble(Score::value)
        .average()
        .orElse(0);
  }

  private static ForecastView.Period period(MarketPanel panel, int[] rows) {
    return new ForecastView.Period(
        Arrays.stream(rows).mapToObj(panel::time).toList(),
        pick(rows, panel::lastClose),
        pick(rows, panel::actualClose));
  }

  private static ForecastView.NetValue netValue(Backtest backtest, int[] curve) {
    double[] value = backtest.netValue();
    double[] drawdown = Backtest.drawdown(value);
    return new ForecastView.NetValue(pick(curve, i -> value[i]), pick(curve, i -> drawdown[i]));
  }

  private static double[] pick(int[] indices, IntToDoubleFunction value) {
    return Arrays.stream(indices).mapToDouble(value).map(Views::brief).toArray();
  }
}
