package glad.eval.score;

import glad.eval.data.Fold;
import glad.eval.data.MarketPanel;
import glad.eval.design.Design;
import glad.eval.explain.Sketches;
import glad.eval.fit.Answers;
import glad.eval.result.ForecastView;
import glad.eval.run.Cell;
import glad.eval.run.Plan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What the report draws of a forecast study: a few symbols, and a bounded number of points. */
public record ForecastViews(Ledger ledger, Risk risk) {
  private static final int TRAINING_POINTS = 400;
  private static final int TEST_POINTS = 850;
  private static final int CURVE_POINTS = 200;

  /** The latest training rows of each of the panel's first few symbols. */
  public static int[] trainingRows(Fold fold) {
    return IntStream.range(0, Plan.FEATURED_PANELS)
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
    List<Risk.Tape> tapes = risk.tapes().stream().limit(Plan.FEATURED_PANELS).toList();
    List<Risk.Run> runs = new ArrayList<>();
    risk.forEachRun(
        run -> {
          if (tapes.contains(run.tape())) {
            runs.add(run);
          }
        });
    return tapes.stream()
        .map(tape -> view(tape, runs.stream().filter(run -> run.tape().equals(tape)).toList()))
        .toList();
  }

  private ForecastView view(Risk.Tape tape, List<Risk.Run> runs) {
    Design.Market market = ledger.design().requireMarket();
    MarketPanel panel = tape.panel();
    int size = tape.rows().length;
    int[] shown = IntStream.range(Math.max(0, size - TEST_POINTS), size).toArray();
    int points = Math.min(size, CURVE_POINTS);
    int[] curve =
        IntStream.rangeClosed(1, points).map(i -> (int) ((long) i * size / points) - 1).toArray();
    Fold first =
        ledger.plan().folds().stream()
            .filter(f -> f.panel().equals(panel))
            .findFirst()
            .orElseThrow();
    int[] training = trainingRows(first);
    int[] ownTraining =
        IntStream.range(0, training.length)
            .filter(i -> panel.symbol(training[i]).equals(tape.symbol()))
            .toArray();

    List<ForecastView.Track> tracks = new ArrayList<>();
    List<ForecastView.RiskSummary> summaries = new ArrayList<>();
    for (List<Risk.Run> seeds : Ledger.group(runs, run -> run.line().name()).values()) {
      Risk.Run run = seeds.get(0);
      Answers answers = run.answers();
      double[] fitted = fitted(run, first);
      int[] explained = answers.hasContributions() ? shown : new int[0];
      tracks.add(
          new ForecastView.Track(
              run.line().name(),
              pick(fitted.length == 0 ? new int[0] : ownTraining, i -> fitted[i]),
              pick(shown, answers::close),
              pick(shown, answers::low),
              pick(shown, answers::high),
              pick(explained, answers::global),
              pick(explained, answers::local),
              netValue(run.backtest(0), curve),
              netValue(run.backtest(market.costs()), curve)));
      summaries.add(
          summary(run.line().name(), seeds.stream().map(r -> r.backtest(0)).toList(), tape));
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
        market.costs(),
        market.interval());
  }

  private double[] fitted(Risk.Run run, Fold fold) {
    return ledger.firstSeed(run.line()).stream()
        .filter(cell -> cell.fold().equals(fold))
        .findFirst()
        .map((Cell cell) -> ledger.result(cell).fitted())
        .orElse(new double[0]);
  }

  private ForecastView.RiskSummary summary(String rule, List<Backtest> free, Risk.Tape tape) {
    double cost = ledger.design().requireMarket().costs();
    List<Metric> before =
        free.stream().flatMap(b -> b.metrics(tape.barsPerYear()).stream()).toList();
    List<Metric> after =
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
  private static double mean(List<Metric> metrics, String name) {
    return metrics.stream()
        .filter(metric -> metric.name().equals(name) && metric.isDefined())
        .mapToDouble(Metric::value)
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
    return Arrays.stream(indices).mapToDouble(value).map(Sketches::brief).toArray();
  }
}
