package glad.runtime.check;

import static glad.runtime.check.Synthetic.HORIZON;
import static glad.runtime.check.Synthetic.NEVER_FLAT;
import static glad.runtime.check.Synthetic.WINDOW;

import glad.api.ConfigException;
import glad.api.forecast.Contributions;
import glad.api.forecast.FittedForecaster;
import glad.api.forecast.Forecast;
import glad.api.forecast.ForecastTask;
import glad.api.forecast.Forecaster;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Outcomes;
import glad.api.state.State;
import glad.runtime.check.Check.Skipped;
import glad.runtime.check.Synthetic.Market;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A forecaster with the fullest task that it accepts. */
record ForecasterContract(
    Subject subject, Forecaster forecaster, ForecastTask task, Market market, Market flatMarket)
    implements LearningSubject<FittedForecaster, MarketWindow> {

  static void addTo(Suite suite) {
    Supplier<Forecaster> built = suite.builds(Forecaster.class);
    var fit = LearningSubject.addChecks(suite, () -> of(suite.subject(), built.get(), WINDOW));
    suite.add(
        "declares-peers",
        fit,
        base ->
            PeersDeclared.check(
                base.fitted().needsPeers(),
                base.learner().inputs(),
                windows -> base.learner().apply(base.fitted(), windows)));
    suite.add(
        "contributions-add-up",
        fit,
        base -> ((ForecasterContract) base.learner()).addsUp(base.fitted(), base.output()));
  }

  private static ForecasterContract of(Subject subject, Forecaster forecaster, int lookBack) {
    return new ForecasterContract(
        subject,
        forecaster,
        taskOf(forecaster),
        Market.of(lookBack, NEVER_FLAT),
        Market.of(lookBack, 0));
  }

  private static ForecastTask taskOf(Forecaster forecaster) {
    ForecastTask task = new ForecastTask(WINDOW, HORIZON, List.of(Field.values()));
    try {
      forecaster.check(task);
    } catch (ConfigException e) {
      task = new ForecastTask(WINDOW, 1, List.of(Field.CLOSE));
      forecaster.check(task);
    }
    return task;
  }

  @Override
  public Baseline<FittedForecaster, MarketWindow> baseline() {
    return LookBack.declared(
        forecaster.lookBack(WINDOW), bars -> of(subject, forecaster, bars).firstFit());
  }

  private Baseline<FittedForecaster, MarketWindow> firstFit() {
    return LearningSubject.super.baseline();
  }

  private void addsUp(FittedForecaster fitted, double[][] paths) {
    List<Contributions> explained = fitted.explain(inputs());
    if (explained.isEmpty()) {
      throw new Skipped("it has no branches");
    }
    Expect.that(explained.size() == paths.length, "explain() gave another number of rows");
    for (int row = 0; row < paths.length; row++) {
      Contributions parts = explained.get(row);
      double sum = parts.base() + parts.global() + parts.local();
      double close = paths[row][task.finalIndex(Field.CLOSE)];
      Expect.that(
          Math.abs(sum - close) <= 1e-5 * Math.abs(close),
          "the parts add up to " + sum + ", but the forecast is " + close);
    }
  }

  @Override
  public boolean claimsDeterminism() {
    return forecaster.deterministic();
  }

  @Override
  public FittedForecaster fit(boolean flat, RandomGenerator random) {
    Market source = flat ? flatMarket : market;
    double[][] paths =
        Arrays.stream(source.ends()).mapToObj(end -> path(source, end)).toArray(double[][]::new);
    return forecaster.fit(task, source.training(Outcomes.ofValues(paths)), random);
  }

  private double[] path(Market source, int end) {
    int outputs = task.outputs().size();
    return IntStream.range(0, task.pathLength())
        .mapToDouble(
            i ->
                source
                    .series()
                    .bars()
                    .column(task.outputs().get(i % outputs))[end + 1 + i / outputs])
        .toArray();
  }

  @Override
  public FittedForecaster restore(State state) {
    return subject.build(Forecaster.class, false).restore(task, state);
  }

  @Override
  public List<MarketWindow> inputs() {
    return market.test();
  }

  @Override
  public List<MarketWindow> flatInputs() {
    return Market.flatWindows(market.lookBack());
  }

  @Override
  public double[][] apply(FittedForecaster fitted, List<MarketWindow> windows) {
    List<Forecast> forecasts = fitted.forecast(windows);
    Expect.that(
        forecasts.size() == windows.size()
            && forecasts.stream().allMatch(each -> each.path().length == task.pathLength()),
        "expected one path of " + task.pathLength() + " numbers for each window");
    return forecasts.stream().map(each -> each.path().clone()).toArray(double[][]::new);
  }
}
