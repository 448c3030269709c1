package glad.forecast.model;

import glad.api.series.MarketWindow;
import glad.api.series.TrainingSet;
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

/**
 * Gradient descent on the forecast's error plus the branches' losses, for one fit on one thread.
 */
final class Trainer {
  /** Enough to decide which branch holds what, and too little to cost accuracy. */
  private static final double TREND_WEIGHT = 0.05;

  /** So that few rows, of which one pass is a handful of steps, are still learned. */
  private static final int FEWEST_STEPS = 50;

  /**
   * One epoch's outcome.
   *
   * @param steps the steps taken since the fit began
   * @param weights the frozen mean of the epoch's iterates, in which the steps' noise cancels
   * @param losses the forecast's error, then each contrasted branch's mean unweighted loss
   */
  record Epoch(int steps, Parameters weights, double[] losses) {}

  private record Term(int part, double weight, Trainee trainee, Objective objective) {}

  private final Form form;
  private final TrendLine trend;
  private final GladProvider.Config config;
  private final ScaledRows rows;
  private final RandomGenerator random;
  private final Parameters weights;
  private final GladNetwork network;
  private final List<Term> terms = new ArrayList<>();
  private final Optimizer optimizer;
  private final BatchOrder order;
  private final Workspace workspace = new Workspace();
  private int steps;

  Trainer(Form form, TrainingSet rows, RandomGenerator random) {
    this.form = form;
    this.rows = new ScaledRows(form.scaler(), rows);
    this.random = random;
    Blueprint plan = form.plan();
    trend = new TrendLine(plan.task());
    config = plan.config();
    Parameters all = Parameters.seeded(random);
    weights = all.scope("model");
    network = new GladNetwork(form, weights);
    for (Branch branch : plan.contrasted()) {
      Trainee trainee =
          new Trainee(
              plan.setup(branch),
              network.trainable(branch),
              rows,
              windows -> form.input(ScaledRows.market(windows)),
              Miner.random());
      Objective objective =
          branch.contrast(config).loss().start(all.scope(branch.label()), trainee, random);
      terms.add(new Term(plan.branches().indexOf(branch), plan.weight(branch), trainee, objective));
    }
    optimizer = Optimizer.adamW(all, config.learningRate(), config.weightDecay());
    order = new BatchOrder(IntStream.range(0, rows.size()).toArray(), random);
  }

  /** A frozen copy of the present weights. */
  Parameters snapshot() {
    return weights.frozenCopy();
  }

  /** Goes on from these weights. */
  Trainer from(Parameters start) {
    weights.copyFrom(start);
    return this;
  }

  /** Trains for as long as this many epochs, as one. */
  Epoch epochs(int epochs) {
    int pass = (rows.set().size() - 1) / config.batch() + 1;
    int count = epochs * Math.min(config.stepsPerEpoch(), Math.max(FEWEST_STEPS, pass));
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
    List<MarketWindow> windows = Arrays.stream(chosen).mapToObj(rows::window).toList();
    double[][] targets = Arrays.stream(chosen).mapToObj(rows::target).toArray(double[][]::new);
    Batch input = form.input(windows);
    List<Tensor> memory = network.encode(input, pass);
    List<Tensor> paths = network.readout().apply(windows, input, memory, pass);
    Tensor total = error(Readout.sum(paths), targets);
    sums[0] += total.item();
    if (paths.size() > 1) {
      double[][] lines = Arrays.stream(targets).map(trend::shareOfPath).toArray(double[][]::new);
      total = total.add(error(paths.get(0), lines).mul(TREND_WEIGHT));
    }
    int few = Math.min(chosen.length, config.contrastBatch());
    Batch compared =
        few == chosen.length || terms.isEmpty() ? input : form.input(windows.subList(0, few));
    for (int index = 0; index < terms.size(); index++) {
      Term term = terms.get(index);
      Step step = term.trainee.step(steps, Arrays.copyOf(chosen, few), pass, random);
      Tensor loss =
          term.objective.loss(step.reusing(compared, memory.get(term.part).slice(0, 0, few)));
      sums[1 + index] += loss.item();
      total = total.add(loss.mul(term.weight));
    }
    return total;
  }

  /** The mean squared error, or its smooth Huber form. An unknown target adds none. */
  private Tensor error(Tensor paths, double[][] wanted) {
    int width = paths.size(1);
    float[] targets = new float[paths.size()];
    boolean[] unknown = new boolean[targets.length];
    for (int row = 0; row < wanted.length; row++) {
      for (int i = 0; i < width; i++) {
        unknown[row * width + i] = Double.isNaN(wanted[row][i]);
        targets[row * width + i] = Double.isNaN(wanted[row][i]) ? 0 : (float) wanted[row][i];
      }
    }
    Tensor squares = paths.sub(Tensor.wrap(targets, paths.shape())).maskedFill(unknown, 0).square();
    double bend = config.huber();
    return bend == 0
        ? squares.mean()
        : squares.add(bend * bend).sqrt().mean().sub(bend).mul(2 * bend);
  }

  static void requireFinite(double value, String what, int step) {
    if (!Double.isFinite(value)) {
      throw new ArithmeticException(
          what + " is " + value + " at step " + step + "; lower learningRate");
    }
  }
}
