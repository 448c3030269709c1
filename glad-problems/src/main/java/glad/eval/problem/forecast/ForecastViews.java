package glad.eval.problem.forecast;

import glad.eval.cell.Cell;
import glad.eval.explain.Digits;
import glad.eval.kind.Score;
import glad.eval.kind.forecast.PricePredictions;
import glad.eval.kind.forecast.PriceScoring;
import glad.eval.panel.Fold;
import glad.eval.panel.MarketPanel;
import glad.eval.problem.FinishedRun;
import glad.eval.problem.Thinning;
import glad.eval.result.ForecastView;
import glad.eval.result.Groups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the report draws of a forecast study: as many symbols and dates as a page has room for. */
record ForecastViews(FinishedRun run, Risk risk, Forecasting study) {
  /** About 3 MB of a page. */
  private static final int MOST_VALUES = 640_000;

  private static final int MOST_SYMBOLS = 60;

  /** So many symbols are always drawn, thinned if need be. */
  private static final int FEWEST_SYMBOLS = 10;

  /** Of a symbol's room, the share that its forecasts may take; net values get the rest. */
  private static final double FORECAST_SHARE = 0.75;

  /** The first few symbols are thinned to fit; later ones follow while there is room. */
  public List<ForecastView> all() {
    List<Risk.Tape> tapes = risk.tapes().stream().limit(MOST_SYMBOLS).toList();
    Map<String, List<Risk.Rule>> rules = new HashMap<>();
    tapes.forEach(tape -> rules.put(tape.symbol(), new ArrayList<>()));
    risk.forEachRule(rule -> rules.getOrDefault(rule.tape().symbol(), new ArrayList<>()).add(rule));
    List<ForecastView> views = new ArrayList<>();
    int left = MOST_VALUES;
    for (Risk.Tape tape : tapes) {
      int room = MOST_VALUES / Math.min(tapes.size(), FEWEST_SYMBOLS);
      ForecastView view = view(tape, rules.getOrDefault(tape.symbol(), List.of()), room);
      left -= values(view);
      if (left < 0 && views.size() >= FEWEST_SYMBOLS) {
        break;
      }
      views.add(view);
    }
    return views;
  }

  /** About how many numbers a view holds, counting a time as one. */
  private static int values(ForecastView view) {
    return 4 * view.test().times().size()
        + (6 + 4 * view.tracks().size()) * view.curveTimes().size()
        + view.tracks().stream()
            .mapToInt(t -> 3 * t.predicted().length + 2 * t.global().length)
            .sum();
  }

  private ForecastView view(Risk.Tape tape, List<Risk.Rule> rules, int room) {
    MarketPanel panel = tape.panel();
    List<Risk.Rule> drawn = Groups.firsts(rules, rule -> rule.contender().name());
    int perDate =
        4 + drawn.stream().mapToInt(r -> r.predictions().hasContributions() ? 5 : 3).sum();
    int[] shown = thinned((int) (FORECAST_SHARE * room / perDate), prices(tape, drawn));
    int[] curve =
        thinned((room - perDate * shown.length) / (6 + 4 * drawn.size()), wealth(tape, drawn));
    Fold first =
        run.folds().stream().filter(f -> f.panel().equals(panel)).findFirst().orElseThrow();
    int[] training = PriceScoring.trainingRows(first);
    int[] ownTraining =
        IntStream.range(0, training.length)
            .filter(i -> panel.symbol(training[i]).equals(tape.symbol()))
            .toArray();

    List<ForecastView.Track> tracks = new ArrayList<>();
    for (Risk.Rule rule : drawn) {
      PricePredictions predictions = rule.predictions();
      double[] fitted = fitted(rule, first);
      int[] explained = predictions.hasContributions() ? shown : new int[0];
      tracks.add(
          new ForecastView.Track(
              rule.contender().name(),
              Digits.brief(fitted, fitted.length == 0 ? new int[0] : ownTraining),
              Digits.brief(shown, predictions::close),
              Digits.brief(shown, predictions::low),
              Digits.brief(shown, predictions::high),
              Digits.brief(explained, predictions::global),
              Digits.brief(explained, predictions::local),
              netValue(rule.backtest(0), curve),
              netValue(rule.backtest(study.costs()), curve)));
    }
    List<ForecastView.RiskSummary> summaries = new ArrayList<>();
    rules.forEach(rule -> summaries.add(summary(rule.contender().name(), rule::backtest, tape)));
    summaries.add(summary(Risk.BUY_AND_HOLD, tape::buyAndHold, tape));
    double[][] coinFlips = tape.coinFlipRange(curve, 0);
    return new ForecastView(
        tape.symbol(),
        period(panel, Arrays.stream(ownTraining).map(i -> training[i]).toArray()),
        period(panel, Arrays.stream(shown).map(i -> tape.rows()[i]).toArray()),
        tape.rows().length,
        tracks,
        Arrays.stream(curve).mapToObj(i -> panel.time(tape.rows()[i])).toList(),
        Arrays.stream(curve).mapToObj(i -> panel.scale().format(tape.valuedAt()[i])).toList(),
        netValue(tape.buyAndHold(0), curve),
        coinFlips[0],
        coinFlips[1],
        summaries,
        study.costs(),
        study.interval());
  }

  private static int[] thinned(int most, List<double[]> curves) {
    return Thinning.within(Math.max(0, Math.min(Thinning.MOST_POINTS, most)), curves);
  }

  /** Every curve of the charts of levels, changes and contributions. */
  private static List<double[]> prices(Risk.Tape tape, List<Risk.Rule> rules) {
    int[] rows = tape.rows();
    List<IntToDoubleFunction> levels =
        new ArrayList<>(List.of(i -> tape.panel().actualClose(rows[i])));
    List<IntToDoubleFunction> curves = new ArrayList<>();
    for (Risk.Rule rule : rules) {
      PricePredictions own = rule.predictions();
      levels.addAll(List.of(own::close, own::low, own::high));
      curves.addAll(own.hasContributions() ? List.of(own::global, own::local) : List.of());
    }
    curves.addAll(levels);
    levels.forEach(
        level -> curves.add(i -> level.applyAsDouble(i) - tape.panel().lastClose(rows[i])));
    return curves.stream()
        .map(curve -> IntStream.range(0, rows.length).mapToDouble(curve).toArray())
        .toList();
  }

  /** Every curve of the charts of net value and drawdown. */
  private List<double[]> wealth(Risk.Tape tape, List<Risk.Rule> rules) {
    return Stream.concat(
            Stream.of(tape.buyAndHold(0)),
            rules.stream()
                .flatMap(rule -> Stream.of(rule.backtest(0), rule.backtest(study.costs()))))
        .map(Backtest::netValue)
        .flatMap(value -> Stream.of(value, Backtest.drawdown(value)))
        .toList();
  }

  private double[] fitted(Risk.Rule rule, Fold fold) {
    return run.firstSeed(rule.contender()).stream()
        .filter(cell -> cell.fold().equals(fold))
        .findFirst()
        .map((Cell cell) -> run.result(cell).fitted())
        .orElse(new double[0]);
  }

  private ForecastView.RiskSummary summary(
      String rule, DoubleFunction<Backtest> atCost, Risk.Tape tape) {
    List<Score> before = atCost.apply(0).metrics(tape.barsPerYear());
    List<Score> after = atCost.apply(study.costs()).metrics(tape.barsPerYear());
    return new ForecastView.RiskSummary(
        rule,
        figure(before, "net_value"),
        figure(after, "net_value"),
        figure(before, "volatility"),
        figure(before, "sharpe"),
        figure(after, "sharpe"),
        figure(before, "max_drawdown"),
        figure(after, "max_drawdown"),
        figure(before, "additive_net_value"),
        figure(after, "ruined") > 0);
  }

  private static double figure(List<Score> scores, String name) {
    return scores.stream()
        .filter(score -> score.name().equals(name))
        .findFirst()
        .orElseThrow()
        .value();
  }

  private static ForecastView.Period period(MarketPanel panel, int[] rows) {
    return new ForecastView.Period(
        Arrays.stream(rows).mapToObj(panel::time).toList(),
        Arrays.stream(rows).mapToObj(row -> panel.scale().format(panel.knownAt(row))).toList(),
        Digits.brief(rows, panel::lastClose),
        Digits.brief(rows, panel::actualClose));
  }

  private static ForecastView.NetValue netValue(Backtest backtest, int[] curve) {
    double[] value = backtest.netValue();
    return new ForecastView.NetValue(
        Digits.brief(value, curve), Digits.brief(Backtest.drawdown(value), curve));
  }
}
