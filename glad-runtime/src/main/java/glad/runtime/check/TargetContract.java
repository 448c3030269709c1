package glad.runtime.check;

import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.series.MarketWindow;
import glad.api.series.Series;
import glad.api.target.ClassTarget;
import glad.api.target.NumericTarget;
import glad.api.target.PriceTarget;
import glad.api.target.Target;
import glad.api.target.VolatilityTarget;
import glad.runtime.check.Check.Skipped;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Targets see whole series, so these checks are all that holds them to their declared reach.
 *
 * @param outcomes each bar's class or number; NaN where it is unknown
 */
record TargetContract(Target target, Function<Bars, double[]> outcomes) {
  private static final int DECISIONS = 40;

  static void addTo(Suite suite) {
    Supplier<Target> built = suite.builds(Target.class);
    suite.add("declares-itself", built, TargetContract::declaresItself);
    Supplier<TargetContract> labelled = suite.prerequisite("labels", () -> of(built.get()));
    suite.add("deterministic", labelled, it -> Expect.repeatable(it::variant));
    suite.add("thread-safe", labelled, it -> Expect.threadSafe(it::variant));
    suite.add("inputs-untouched", labelled, TargetContract::leavesInputs);
    suite.add("causal", labelled, TargetContract::causal);
    suite.add("look-back", labelled, TargetContract::staysInLookBack);
    suite.add("finite-on-flat-input", labelled, it -> it.requireUsable(bars(it.target, 0)));
  }

  private static void declaresItself(Target target) {
    Expect.that(
        target.horizon() >= 1 && target.lookBack() >= 1,
        "horizon() and lookBack() must be at least 1");
    Expect.that(!target.question().isBlank(), "question() is blank");
    Expect.that(
        !(target instanceof PriceTarget price) || price.outputs().contains(Field.CLOSE),
        "outputs() lacks the close");
  }

  private static TargetContract of(Target target) {
    Bars bars = bars(target, Synthetic.NEVER_FLAT);
    TargetContract contract = new TargetContract(target, outcomes(target, bars));
    Expect.that(
        Arrays.stream(contract.requireUsable(bars)).anyMatch(Double::isFinite),
        "no bar has a label");
    if (target instanceof VolatilityTarget volatility) {
      requireLogScale(volatility, bars);
    }
    return contract;
  }

  private static Function<Bars, double[]> outcomes(Target target, Bars sample) {
    if (target instanceof NumericTarget numeric) {
      return numeric::values;
    }
    if (target instanceof ClassTarget labeller) {
      List<String> classes = labeller.classes(List.of(sample));
      return bars -> {
        int[] labels = labeller.labels(bars, classes);
        Expect.that(
            Arrays.stream(labels).allMatch(it -> it >= ClassTarget.UNKNOWN && it < classes.size()),
            "a label is not among the classes " + classes);
        return Arrays.stream(labels).mapToDouble(it -> it < 0 ? Double.NaN : it).toArray();
      };
    }
    throw new Skipped("the host works out its outcomes");
  }

  private static void requireLogScale(VolatilityTarget target, Bars bars) {
    MarketWindow window =
        new Series(bars, target.covariates(bars)).window(bars.size() - 1, 1, target.lookBack());
    double growth = target.perBar(3, window) / target.perBar(2, window);
    Expect.that(
        target.perBar(2, window) > 0 && Math.abs(growth / Math.E - 1) < 0.1,
        "perBar() must turn the natural log of a volatility into that volatility");
  }

  private double[] requireUsable(Bars bars) {
    double[] values = outcomes.apply(bars);
    Expect.that(values.length == bars.size(), "expected one label for each bar");
    double[][] all = outputs(bars);
    for (int bar = target.lookBack() - 1; bar < bars.size(); bar++) {
      Expect.finite(at(all, bar, Double.isNaN(values[bar]) ? 1 : 0));
    }
    return values;
  }

  private void leavesInputs() {
    Bars bars = bars();
    outputs(bars);
    for (Field field : Field.values()) {
      Expect.that(
          Arrays.equals(bars.column(field), bars().column(field)),
          "it changed the bars' " + field.label());
    }
  }

  private void causal() {
    Bars bars = bars();
    double[][] whole = outputs(bars);
    for (int bar : decisions()) {
      Expect.same(
          at(whole, bar, 1),
          at(outputs(bars.slice(0, bar + 1)), bar, 1),
          "a covariate depends on later bars");
      Expect.same(
          at(whole, bar, 0),
          at(outputs(bars.slice(0, bar + 1 + target.horizon())), bar, 0),
          "a label depends on bars past its horizon");
    }
  }

  private void staysInLookBack() {
    Bars bars = bars();
    double[][] whole = outputs(bars);
    int last = target.lookBack() - 1;
    for (int bar : decisions()) {
      Expect.same(
          at(whole, bar, 0),
          at(outputs(bars.slice(bar - last, bars.size())), last, 0),
          "it reads more than the " + target.lookBack() + " bars that lookBack() declares");
    }
  }

  private int[] decisions() {
    return IntStream.range(0, DECISIONS).map(i -> target.lookBack() + 2 * i).toArray();
  }

  private double[][] variant(int number) {
    Bars bars = bars();
    return outputs(bars.slice(number, bars.size()));
  }

  /** The outcomes, then each covariate. */
  private double[][] outputs(Bars bars) {
    List<double[]> columns = new ArrayList<>();
    columns.add(outcomes.apply(bars).clone());
    new TreeMap<>(target.covariates(bars)).values().forEach(column -> columns.add(column.clone()));
    return columns.toArray(double[][]::new);
  }

  private static double[][] at(double[][] outputs, int bar, int skipped) {
    return new double[][] {
      Arrays.stream(outputs).skip(skipped).mapToDouble(column -> column[bar]).toArray()
    };
  }

  private Bars bars() {
    return bars(target, Synthetic.NEVER_FLAT);
  }

  private static Bars bars(Target target, int flatFrom) {
    Bars b = Synthetic.bars(target.lookBack() + target.horizon() + 4 * DECISIONS, flatFrom);
    SortedMap<String, String[]> labels = new TreeMap<>();
    for (String column : target.columns()) {
      labels.put(
          column,
          IntStream.range(0, b.size())
              .mapToObj(i -> i % 3 == 0 ? "1" : "0")
              .toArray(String[]::new));
    }
    return new Bars(
        b.symbol(),
        b.scale(),
        b.time(),
        b.open(),
        b.high(),
        b.low(),
        b.close(),
        b.volume(),
        b.extras(),
        labels);
  }
}
