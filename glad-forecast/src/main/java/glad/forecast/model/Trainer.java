package glad.forecast.model;

import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.api.state.Footprint;
import glad.api.train.Batch;
import glad.api.train.BatchOrder;
import glad.api.train.Miner;
import glad.api.train.Objective;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Optimizer;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import glad.tensor.WeightAverage;
import glad.tensor.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Gradient descent on the squared error plus the branches' losses, for one fit on one thread. */
final class Trainer {
  /**
   * One epoch's outcome.
   *
   * @param steps the steps taken since the fit began
   * @param weights the frozen mean of the epoch's iterates, in which the steps' noise cancels
   * @param losses the mean squared error, then each contrasted branch's mean unweighted loss
   */
  record Epoch(int steps, Parameters weights, double[] losses) {}

  private record Term(int part, double weight, Trainee trainee, Objective objective) {}

  private final WindowTensors loader;
  private final GladProvider.Config config;
  private final TrainingSet rows;
  private final RandomGenerator random;
  private final Parameters weights;
  private final GladNetwork network;
  private final List<Term> terms = new ArrayList<>();
  private final Optimizer optimizer;
  private final BatchOrder order;
  private final Workspace workspace = new Workspace();
  private int steps;

  Trainer(WindowTensors loader, TrainingSet rows, RandomGenerator random) {
    this.loader = loader;
    this.rows = rows;
    this.random = random;
    Blueprint plan = loader.plan();
    config = plan.config();
    Parameters all = Parameters.seeded(random);
    weights = all.scope("model");
    network = new GladNetwork(plan, weights);
    for (Branch branch : plan.contrasted()) {
      Trainee trainee =
          new Trainee(
              plan.setup(branch), network.trainable(branch), rows, loader::input, Miner.random());
      Objective objective =
          branch.contrast(config).loss().start(all.scope(branch.label()), trainee, random);
      terms.add(new Term(plan.branches().indexOf(branch), plan.weight(branch), trainee, objective));
    }
    optimizer = Optimizer.adam(all, config.learningRate());
    order = new BatchOrder(IntStream.range(0, rows.size()).toArray(), random);
  }

  /** A frozen copy of the present weights. */
  Parameters snapshot() {
    return weights.frozenCopy();
  }

  Epoch epoch() {
    int count = Math.min(config.stepsPerEpoch(), (rows.size() - 1) / config.batch() + 1);
    WeightAverage average = new WeightAverage(weights);
    double[] sums = new double[1 + terms.size()];
    for (int step = 0; step < count; step++) {
      workspace.run(() -> step(order.next(config.batch()), sums));
      average.update();
    }
    return new Epoch(
        steps, average.parameters(), Arrays.stream(sums).map(sum -> sum / count).toArray());
  }

  Footprint footprint() {
    return Footprint.ofNetwork(
        weights, config.batch(), count -> loss(order.next(count), new double[1 + terms.size()]));
  }

  private void step(int[] chosen, double[] sums) {
    Tensor total = loss(chosen, sums);
    steps++;
    requireFinite(optimizer.minimize(total), "the training loss", steps);
    terms.forEach(term -> term.objective.afterStep());
  }

  /** The loss of these rows, whose parts are also added to {@code sums}. */
  private Tensor loss(int[] chosen, double[] sums) {
    Pass pass = Pass.training(random);
    List<Window> windows = Arrays.stream(chosen).mapToObj(rows.windows()::get).toList();
    Batch input = loader.input(windows);
    List<Tensor> memory = network.encode(input, pass);
    Tensor total =
        squaredError(network.decode(loader.prompt(windows, input), memory, pass), chosen);
    sums[0] += total.item();
    for (int index = 0; index < terms.size(); index++) {
      Term term = terms.get(index);
      Step step = term.trainee.step(steps, chosen, pass, random);
      Tensor loss = term.objective.loss(step.reusing(input, memory.get(term.part)));
      sums[1 + index] += loss.item();
      total = total.add(loss.mul(term.weight));
    }
    return total;
  }

  /** An unknown target, which only a volume can be, adds no error. */
  private Tensor squaredError(Tensor paths, int[] chosen) {
    int width = paths.size(1);
    float[] targets = new float[paths.size()];
    boolean[] unknown = new boolean[targets.length];
    for (int row = 0; row < chosen.length; row++) {
      double[] target = loader.target(rows, chosen[row]);
      for (int i = 0; i < width; i++) {
        unknown[row * width + i] = Double.isNaN(target[i]);
        targets[row * width + i] = Double.isNaN(target[i]) ? 0 : (float) target[i];
      }
    }
    return paths.sub(Tensor.wrap(targets, paths.shape())).maskedFill(unknown, 0).square().mean();
  }

  static void requireFinite(double value, String what, int step) {
    if (!Double.isFinite(value)) {
      throw new ArithmeticException(
          what + " is " + value + " at step " + step + "; lower learningRate");
    }
  }
}
