package glad.runtime.check;

import static glad.runtime.check.Synthetic.WINDOW;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.Kind;
import glad.api.series.TrainingSet;
import glad.api.train.Backbone;
import glad.api.train.Loss;
import glad.api.train.Setup;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import glad.tensor.Tensor;
import glad.tensor.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A loss with a small, smooth network to train. */
record LossContract(Loss loss, Setup setup, TrainingSet rows, TrainingSet flatRows) {
  private static final int STEPS = 3;
  private static final int BATCH = 6;

  static void addTo(Suite suite) {
    Supplier<Loss> built = suite.builds(Loss.class);
    Catalog catalog = suite.subject().catalog();
    Supplier<Setup> setup =
        suite.prerequisite("accepts-some-network", () -> accepted(built.get(), catalog));
    addTo(
        suite.on("market"),
        () -> of(built.get(), setup.get(), Synthetic.market(false), Synthetic.market(true)));
    addTo(
        suite.on("cases"),
        () ->
            of(
                built.get(),
                Rehearsal.setup(setup.get().geometry().branches(), false),
                Synthetic.raggedCases(false),
                Synthetic.raggedCases(true)));
  }

  private static void addTo(Suite suite, Supplier<LossContract> contract) {
    Supplier<LossContract> trained = suite.prerequisite("trains", contract);
    suite.add("deterministic", trained, it -> Expect.repeatable(it::losses));
    suite.add("thread-safe", trained, it -> Expect.threadSafe(it::losses));
    suite.add("changes-only-after-step", trained, LossContract::onlyReads);
    suite.add("keeps-no-expired-tensor", trained, LossContract::survivesRecycling);
    suite.add("one-row", trained, it -> it.finiteOn(it.rows, 1));
    suite.add("finite-on-flat-input", trained, it -> it.finiteOn(it.flatRows, BATCH));
    suite.add("gradients", trained, it -> it.gradients(suite.subject().sample()));
  }

  /** A network without branches or, if the loss needs some, with those of any known backbone. */
  private static Setup accepted(Loss loss, Catalog catalog) {
    Setup plain = Rehearsal.setup(List.of(), true);
    try {
      plain.check(loss);
      return plain;
    } catch (ConfigException refusal) {
      return catalog.names(Kind.BACKBONE).stream()
          .flatMap(name -> acceptedWithBranchesOf(name, loss, catalog))
          .findFirst()
          .orElseThrow(() -> refusal);
    }
  }

  private static Stream<Setup> acceptedWithBranchesOf(String name, Loss loss, Catalog catalog) {
    try {
      Backbone backbone = catalog.build(Backbone.class, Json.object().put("type", name), "");
      Setup setup = Rehearsal.setup(backbone.geometry(WINDOW).branches(), true);
      setup.check(loss);
      return Stream.of(setup);
    } catch (InputException e) {
      return Stream.empty();
    }
  }

  private static LossContract of(Loss loss, Setup setup, TrainingSet rows, TrainingSet flatRows) {
    Suite.unlessDeclined(() -> setup.check(loss));
    LossContract contract = new LossContract(loss, setup, rows, flatRows);
    Rehearsal rehearsal = contract.start(0);
    double[][] initial = rehearsal.networkWeights();
    Expect.finite(train(rehearsal, BATCH));
    Expect.that(
        !Arrays.deepEquals(initial, Expect.finite(rehearsal.networkWeights())),
        "no gradient reaches the network");
    return contract;
  }

  private Rehearsal start(int seed) {
    return new Rehearsal(loss, setup, rows, seed);
  }

  private double[][] losses(int seed) {
    return train(start(seed), BATCH);
  }

  private static double[][] train(Rehearsal rehearsal, int batch) {
    return new double[][] {
      IntStream.range(0, STEPS).mapToDouble(step -> rehearsal.train(step, batch)).toArray()
    };
  }

  private void onlyReads() {
    Rehearsal rehearsal = start(0);
    double[] losses = new double[STEPS];
    for (int step = 0; step < STEPS; step++) {
      rehearsal.loss(STEPS + step, BATCH);
      losses[step] = rehearsal.train(step, BATCH);
    }
    Expect.same(losses(0), new double[][] {losses}, "scoring other rows changed the training");
  }

  private void survivesRecycling() {
    Rehearsal rehearsal = start(0);
    Workspace workspace = new Workspace();
    double[] losses =
        IntStream.range(0, STEPS)
            .mapToDouble(step -> workspace.call(() -> rehearsal.train(step, BATCH)))
            .toArray();
    Expect.same(losses(0), new double[][] {losses}, "recycling tensors changed the training");
  }

  private void finiteOn(TrainingSet training, int batch) {
    Rehearsal rehearsal = new Rehearsal(loss, setup, training, 0);
    Expect.finite(train(rehearsal, batch));
    Expect.finite(rehearsal.networkWeights());
  }

  private void gradients(Sample sample) {
    Rehearsal rehearsal = start(0);
    // Queues and momentum copies matter only after some steps.
    train(rehearsal, BATCH);
    List<Tensor> weights = rehearsal.weights().trainable();
    // Errors in gradients below 1 count absolutely, which would let a small loss pass unexamined.
    double scale = 10 / Math.max(1e-3, Math.abs(rehearsal.loss(STEPS, BATCH).item()));
    Expect.gradients(sample, () -> rehearsal.loss(STEPS, BATCH).mul(scale), weights);
  }
}
