package glad.runtime.check;

import static glad.runtime.check.Synthetic.NEVER_FLAT;
import static glad.runtime.check.Synthetic.WINDOW;

import glad.api.ConfigException;
import glad.api.encode.Embeddings;
import glad.api.encode.Encoder;
import glad.api.encode.FittedEncoder;
import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.series.WindowShape;
import glad.api.state.State;
import glad.runtime.check.Synthetic.Market;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * An encoder with one kind of data. Windows cannot be changed and cannot name a later bar, so the
 * only way to the future is through the batch.
 */
record EncoderContract(
    Subject subject,
    Encoder encoder,
    TrainingSet training,
    TrainingSet flatTraining,
    List<Window> inputs,
    List<Window> flatInputs)
    implements LearningSubject<FittedEncoder, Window> {

  static void addTo(Suite suite) {
    Subject subject = suite.subject();
    Supplier<Encoder> built = suite.builds(Encoder.class);
    suite.add("accepts-some-windows", built, encoder -> requireSomeUse(subject, encoder));
    Suite market = suite.on("market");
    var onMarket =
        LearningSubject.addChecks(
            market,
            () -> onMarket(subject, built.get(), Math.max(WINDOW, built.get().lookBack(WINDOW))));
    market.add(
        "declares-peers",
        onMarket,
        base ->
            PeersDeclared.check(
                base.fitted().needsPeers(),
                base.learner().inputs().stream().map(MarketWindow.class::cast).toList(),
                windows -> base.learner().apply(base.fitted(), List.copyOf(windows))));
    Suite cases = suite.on("cases");
    var fit = LearningSubject.addChecks(cases, () -> onCases(subject, built));
    cases.add("other-lengths", fit, EncoderContract::otherLengths);
  }

  private static void requireSomeUse(Subject subject, Encoder encoder) {
    try {
      encoder.check(Synthetic.market(false).shape());
    } catch (ConfigException e) {
      subject.build(Encoder.class, true).check(cases(1, false).shape());
    }
  }

  private static EncoderContract onMarket(Subject subject, Encoder encoder, int lookBack) {
    Market market = Market.of(lookBack, NEVER_FLAT);
    return new EncoderContract(
        subject,
        encoder,
        market.training(),
        Market.of(lookBack, 0).training(),
        List.copyOf(market.test()),
        List.copyOf(Market.flatWindows(lookBack)));
  }

  private static EncoderContract onCases(Subject subject, Supplier<Encoder> built) {
    Encoder unused = built.get();
    TrainingSet flat = cases(1, true);
    return new EncoderContract(
        subject,
        subject.build(Encoder.class, true),
        cases(1, false),
        flat,
        cases(2, false).windows().subList(0, 9),
        flat.windows().subList(0, 2));
  }

  private static TrainingSet cases(long seed, boolean flat) {
    return Synthetic.cases(seed, row -> WINDOW, flat);
  }

  /** A test case may be shorter or longer than any in training. */
  private static void otherLengths(Baseline<FittedEncoder, Window> base) {
    int[] lengths = {WINDOW / 4, WINDOW, WINDOW + 9};
    List<Window> ragged =
        Synthetic.cases(2, row -> lengths[row % 3], false).windows().subList(0, lengths.length);
    Suite.unlessDeclined(
        () ->
            Expect.batchIndependent(
                ragged,
                rows -> {
                  double[][] output = Expect.finite(base.learner().apply(base.fitted(), rows));
                  Expect.that(
                      output[0].length == base.output()[0].length,
                      "the embedding's width depends on the case's length");
                  return output;
                }));
  }

  @Override
  public Baseline<FittedEncoder, Window> baseline() {
    WindowShape shape = training.shape();
    Suite.unlessDeclined(() -> encoder.check(shape));
    if (shape.market()) {
      return LookBack.declared(
          encoder.lookBack(WINDOW), bars -> onMarket(subject, encoder, bars).firstFit());
    }
    try {
      return firstFit();
    } catch (ClassCastException e) {
      throw new Check.Broken(
          "labelled cases are not market windows; refuse them in check(WindowShape)");
    }
  }

  private Baseline<FittedEncoder, Window> firstFit() {
    return LearningSubject.super.baseline();
  }

  @Override
  public boolean claimsDeterminism() {
    return encoder.deterministic();
  }

  @Override
  public FittedEncoder fit(boolean flat, RandomGenerator random) {
    return encoder.fit(flat ? flatTraining : training, random);
  }

  @Override
  public FittedEncoder restore(State state) {
    return subject.build(Encoder.class, !training.shape().market()).restore(state);
  }

  @Override
  public double[][] apply(FittedEncoder fitted, List<Window> windows) {
    Embeddings embeddings = fitted.encode(windows);
    Expect.that(
        embeddings.size() == windows.size() && embeddings.width() > 0,
        windows.size() + " windows gave " + embeddings.size() + " rows of " + embeddings.width());
    return IntStream.range(0, embeddings.size())
        .mapToObj(row -> Expect.widen(embeddings.sharedRow(row)))
        .toArray(double[][]::new);
  }
}
