package glad.runtime.check;

import static glad.runtime.check.Synthetic.WINDOW;

import glad.api.ConfigException;
import glad.api.state.State;
import glad.api.train.Backbone;
import glad.api.train.Batch;
import glad.api.train.Geometry;
import glad.api.train.Network;
import glad.runtime.check.Check.Skipped;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A backbone's network for one length, with weights moved off their initial values. */
record BackboneContract(Backbone backbone, int length, Parameters weights, Network network) {
  private static final int CHANNELS = 3;
  private static final int LONGEST_PROBE = 600;
  private static final int GRADIENT_LENGTH = 8;

  static void addTo(Suite suite) {
    Supplier<Backbone> built = suite.builds(Backbone.class);
    Supplier<BackboneContract> net =
        suite.prerequisite("declared-shape", () -> of(built.get(), WINDOW).withCheckedShape());
    suite.add("other-lengths", net, BackboneContract::takesOtherLengths);
    suite.add("deterministic", net, BackboneContract::deterministic);
    suite.add("batch-independent", net, BackboneContract::batchIndependent);
    suite.add("thread-safe", net, BackboneContract::threadSafe);
    suite.add("causal", net, BackboneContract::causal);
    suite.add("receptive-field", net, BackboneContract::staysInField);
    suite.add("finite-on-flat-input", net, BackboneContract::finiteOnFlat);
    suite.add("save-and-load", net, it -> it.roundTrips(suite.subject()));
    suite.add("gradients", net, it -> it.shortest().gradients(suite.subject().sample()));
  }

  private static BackboneContract of(Backbone backbone, int length) {
    RandomGenerator random = new SplittableRandom(0);
    Parameters weights = Parameters.seeded(random);
    Network network = backbone.build(weights, CHANNELS, length);
    // A branch that starts at zero would hide what it reads, and sit on the rectifier's kink.
    Map<String, float[]> values = weights.export();
    Map<String, Tensor> tensors = weights.named();
    values.forEach(
        (name, array) -> {
          if (tensors.get(name) != null && tensors.get(name).requiresGradient()) {
            for (int i = 0; i < array.length; i++) {
              array[i] += (float) random.nextDouble(-0.02, 0.02);
            }
          }
        });
    weights.load(values);
    return new BackboneContract(backbone, length, weights, network);
  }

  private BackboneContract withCheckedShape() {
    requireShape(length);
    return this;
  }

  private void requireShape(int steps) {
    int[] declared = {2, geometry().steps(steps), geometry().width()};
    Tensor output = network.apply(Batch.of(input(0, 2, steps)), Pass.inference());
    Expect.that(
        Arrays.equals(output.shape(), declared),
        steps
            + " steps gave the shape "
            + Arrays.toString(output.shape())
            + ", but its width and stride declare "
            + Arrays.toString(declared));
    Expect.finite(Expect.rows(output));
  }

  private void takesOtherLengths() {
    if (geometry().fixedLength()) {
      throw new Skipped("its length is fixed");
    }
    IntStream.of(1, 2, 7, length + 9).forEach(this::requireShape);
  }

  private void deterministic() {
    Expect.repeatable(
        seed -> {
          Pass pass = Pass.training(new SplittableRandom(seed));
          return Expect.rows(
              of(backbone, length).network.apply(Batch.of(input(0, 2, length)), pass));
        });
    Expect.repeatable(seed -> infer(network, input(seed, 2, length)));
  }

  private void batchIndependent() {
    List<Tensor> rows = IntStream.range(0, 5).mapToObj(seed -> input(seed, 1, length)).toList();
    Expect.batchIndependent(rows, some -> infer(network, Tensor.concat(0, some)));
  }

  private void threadSafe() {
    Network frozen = backbone.build(weights.frozenCopy(), CHANNELS, length);
    Expect.threadSafe(seed -> infer(frozen, input(seed, 2, length)));
  }

  private void causal() {
    if (!geometry().causal()) {
      throw new Skipped("it does not claim to be");
    }
    for (int step = 1; step < length; step++) {
      int[] moved = outputsMovedBy(step);
      if (moved.length > 0) {
        Expect.that(
            moved[0] >= step / geometry().stride(),
            "input step " + step + " changed the earlier output step " + moved[0]);
      }
    }
  }

  /** The output steps that one input step reaches span as much as one output step sees. */
  private void staysInField() {
    long needed = 2L * geometry().receptiveField() + 4L * geometry().stride();
    if (needed > LONGEST_PROBE) {
      throw new Skipped("it sees the whole window, or hundreds of steps");
    }
    BackboneContract probe = geometry().fixedLength() ? this : of(backbone, (int) needed);
    Geometry geometry = probe.geometry();
    for (int step : new int[] {0, probe.length / 2 - 1, probe.length / 2, probe.length - 1}) {
      int[] moved = probe.outputsMovedBy(step);
      if (moved.length > 0) {
        int first = Math.min(step, moved[0] * geometry.stride() + geometry.stride() - 1);
        int span = Math.max(step, moved[moved.length - 1] * geometry.stride()) - first + 1;
        Expect.that(
            span <= geometry.receptiveField(),
            "it sees at least " + span + " steps, but declares " + geometry.receptiveField());
      }
    }
  }

  private int[] outputsMovedBy(int step) {
    Tensor input = input(0, 1, length);
    float[] changed = input.toArray();
    for (int channel = 0; channel < CHANNELS; channel++) {
      changed[step * CHANNELS + channel] += 3 + channel;
    }
    double[][] before = outputSteps(input);
    double[][] after = outputSteps(Tensor.wrap(changed, input.shape()));
    return IntStream.range(0, before.length)
        .filter(at -> !Arrays.equals(before[at], after[at]))
        .toArray();
  }

  private double[][] outputSteps(Tensor row) {
    return Expect.rows(network.apply(Batch.of(row), Pass.inference()).select(0, 0));
  }

  private void finiteOnFlat() {
    BackboneContract fresh = of(backbone, length);
    Tensor flat = Tensor.zeros(2, length, CHANNELS);
    Expect.finite(infer(fresh.network, flat));
    Tensor output = fresh.network.apply(Batch.of(flat), Pass.training(new SplittableRandom(0)));
    Expect.finite(Expect.rows(output));
  }

  private void roundTrips(Subject subject) {
    BackboneContract trained = of(backbone, length);
    // A training pass moves running statistics, which must be saved too.
    Tensor input = input(0, 2, length);
    trained.network.apply(Batch.of(input), Pass.training(new SplittableRandom(0)));
    State state = Expect.reloaded(State.builder().putAll(trained.weights.export()).build());
    Network restored =
        subject
            .build(Backbone.class, false)
            .build(Parameters.frozen(state.allFloats()), CHANNELS, length);
    Expect.same(
        infer(trained.network, input),
        infer(restored, input),
        "the network differs when built on its saved weights");
  }

  /** Fewer steps have fewer kinks and less rounding for finite differences to meet. */
  private BackboneContract shortest() {
    try {
      backbone.geometry(GRADIENT_LENGTH);
      return of(backbone, GRADIENT_LENGTH);
    } catch (ConfigException e) {
      return of(backbone, length);
    }
  }

  private void gradients(Sample sample) {
    Tensor values = input(0, 2, length);
    Tensor input = Tensor.variable(values.toArray(), values.shape());
    List<Tensor> variables = new ArrayList<>(weights.trainable());
    variables.add(input);
    Expect.gradients(
        sample,
        () -> network.apply(Batch.of(input), Pass.training(new SplittableRandom(0))),
        variables);
  }

  private Geometry geometry() {
    return backbone.geometry(length);
  }

  private static double[][] infer(Network network, Tensor input) {
    return Expect.rows(network.apply(Batch.of(input), Pass.inference()));
  }

  private static Tensor input(int seed, int rows, int steps) {
    float[] values = Synthetic.noise(rows * steps * CHANNELS, new SplittableRandom(seed));
    return Tensor.wrap(values, rows, steps, CHANNELS);
  }
}
