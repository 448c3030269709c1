package glad.runtime.check;

import glad.api.series.Measure;
import glad.api.series.TrainingSet;
import glad.api.train.Augmentation;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.runtime.check.Check.Skipped;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** An augmentation with a batch of candles or of padded cases. Batches cannot be changed. */
record AugmentationContract(Augmentation augmentation, Batch batch, Batch flat) {
  /** Many augmentations act only some of the time. */
  private static final int DRAWS = 12;

  private static final double CANDLE_TOLERANCE = 1e-3;

  static void addTo(Suite suite) {
    Supplier<Augmentation> built = suite.builds(Augmentation.class);
    Suite market = suite.on("market");
    Supplier<AugmentationContract> candles =
        addTo(market, () -> of(built.get(), Synthetic.market(false), Synthetic.market(true)));
    market.add("valid-candles", candles, AugmentationContract::keepsCandles);
    Supplier<AugmentationContract> unused =
        addTo(
            suite.on("cases"),
            () -> of(built.get(), Synthetic.raggedCases(false), Synthetic.raggedCases(true)));
  }

  private static Supplier<AugmentationContract> addTo(
      Suite suite, Supplier<AugmentationContract> contract) {
    Supplier<AugmentationContract> applied = suite.prerequisite("declared-shape", contract);
    suite.add("deterministic", applied, AugmentationContract::deterministic);
    suite.add("thread-safe", applied, it -> Expect.threadSafe(it::numbers));
    suite.add("finite-on-flat-input", applied, it -> it.requireShape(it.flat));
    suite.add("gradients", applied, it -> it.gradients(suite.subject().sample()));
    return applied;
  }

  private static AugmentationContract of(
      Augmentation augmentation, TrainingSet rows, TrainingSet flatRows) {
    if (augmentation.domain() == Domain.CANDLES && !rows.shape().market()) {
      throw new Skipped("it edits candles");
    }
    AugmentationContract contract =
        new AugmentationContract(
            augmentation,
            Batch.of(rows.windows().subList(0, 4)),
            Batch.of(flatRows.windows().subList(0, 4)));
    contract.requireShape(contract.batch);
    return contract;
  }

  private void requireShape(Batch source) {
    for (int seed = 0; seed < DRAWS; seed++) {
      Batch view = view(source, seed);
      Expect.that(
          view.size() == source.size() && view.channels() == source.channels(),
          "the view has other rows or channels");
      Expect.that(
          augmentation.changesLength() || Arrays.equals(view.lengths(), source.lengths()),
          "the view has another length, but changesLength() is false");
      Expect.finite(Expect.rows(view.values()));
    }
  }

  private void deterministic() {
    for (int draw = 0; draw < DRAWS; draw++) {
      int first = draw;
      Expect.repeatable(seed -> numbers(first + seed));
    }
  }

  private void keepsCandles() {
    boolean claimed = augmentation.preservesCandles();
    for (int seed = 0; seed < DRAWS; seed++) {
      Batch view = view(batch, seed);
      if (claimed || view.domain() == Domain.CANDLES) {
        for (int row = 0; row < view.size(); row++) {
          requireCandles(view, row, claimed);
        }
      }
    }
  }

  private void requireCandles(Batch view, int row, boolean sameDirections) {
    double[][] before = candles(batch, row);
    double[][] after = candles(view, row);
    String claim = sameDirections ? "preservesCandles() is true" : "the view's domain is CANDLES";
    for (int step = 0; step < view.lengths()[row]; step++) {
      double[] candle = after[step];
      double upper = candle[Measure.UPPER_WICK.channel()];
      double lower = candle[Measure.LOWER_WICK.channel()];
      double range = candle[Measure.RANGE.channel()];
      double slack = CANDLE_TOLERANCE * Math.max(1, range);
      Expect.that(
          Math.min(upper, lower) >= -slack
              && Math.abs(Math.abs(body(candle)) + upper + lower - range) <= slack,
          claim + ", but a wick is negative or a range is not the body plus the wicks");
      double direction = Math.signum(body(before[step + view.offsets()[row]]));
      Expect.that(
          !sameDirections || direction * body(candle) >= -slack,
          claim + ", but a candle changed direction");
    }
  }

  /** Each step's channels, with the candle measures back in units of a usual return. */
  private static double[][] candles(Batch source, int row) {
    return Expect.rows(source.values().select(0, row).sinh());
  }

  private static double body(double[] candle) {
    return candle[Measure.RETURN.channel()] - candle[Measure.GAP.channel()];
  }

  private void gradients(Sample sample) {
    Tensor input = Tensor.variable(batch.values().toArray(), batch.values().shape());
    for (int draw = 0; draw < 3; draw++) {
      int seed = draw;
      Expect.gradients(
          sample, () -> view(batch.with(input, batch.domain()), seed).values(), List.of(input));
    }
  }

  private double[][] numbers(int seed) {
    return Expect.rows(view(batch, seed).values());
  }

  private Batch view(Batch source, int seed) {
    return Augmentation.applyAll(List.of(augmentation), source, new SplittableRandom(seed));
  }
}
