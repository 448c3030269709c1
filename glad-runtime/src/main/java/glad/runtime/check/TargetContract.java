package glad.runtime.check;

import glad.api.series.Bars;
import glad.api.series.Field;
import glad.api.target.ClassTarget;
import glad.api.target.PriceTarget;
import glad.api.target.Target;
import glad.runtime.check.Check.Skipped;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Targets see whole series, so these checks are all that holds them to their declared reach. */
record TargetContract(ClassTarget target, List<String> classes) {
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
    if (!(target instanceof ClassTarget labeller)) {
      throw new Skipped("it forecasts prices");
    }
    Bars bars = bars(labeller, Synthetic.NEVER_FLAT);
    TargetContract contract = new TargetContract(labeller, labeller.classes(List.of(bars)));
    int[] labels = contract.requireUsable(bars);
    Expect.that(
        Arrays.stream(labels).anyMatch(label -> label != ClassTarget.UNKNOWN),
        "no bar has a label");
    return contract;
  }

  private int[] requireUsable(Bars bars) {
    int[] labels = target.labels(bars, classes);
    Expect.that(labels.length == bars.size(), "expected one label for each bar");
    Expect.that(
        Arrays.stream(labels).allMatch(it -> it >= ClassTarget.UNKNOWN && it < classes.size()),
        "a label is not among the classes " + classes);
    double[][] all = outputs(bars);
    for (int bar = target.lookBack() - 1; bar < bars.size(); bar++) {
      Expect.finite(at(all, bar, 0));
    }
    return labels;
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

  /** The labels, then each covariate. */
  private double[][] outputs(Bars bars) {
    List<double[]> columns = new ArrayList<>();
    columns.add(Expect.widen(target.labels(bars, classes)));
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

  private static Bars bars(ClassTarget target, int flatFrom) {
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
