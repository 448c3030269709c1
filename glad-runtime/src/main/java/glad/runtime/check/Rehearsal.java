package glad.runtime.check;

import glad.api.series.TrainingSet;
import glad.api.train.Augmentation;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.api.train.Geometry;
import glad.api.train.Loss;
import glad.api.train.Miner;
import glad.api.train.Network;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Trainable;
import glad.api.train.Trainee;
import glad.tensor.Linear;
import glad.tensor.Optimizer;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One fit of a loss on a one-layer network. A step's rows and draws follow from its index. */
final class Rehearsal {
  private static final int BRANCH_WIDTH = 4;

  private final Parameters weights;
  private final Trainee trainee;
  private final Objective objective;
  private final Optimizer optimizer;
  private final int rowCount;
  private final int seed;
  private RandomGenerator draws;

  Rehearsal(Loss loss, Setup setup, TrainingSet rows, int seed) {
    this.seed = seed;
    rowCount = rows.size();
    draws = new SplittableRandom(seed);
    weights = Parameters.seeded(new SplittableRandom(seed));
    int channels = rows.shape().channels().size();
    Trainable trainable =
        Trainable.build(
            weights.scope("network"), scope -> network(scope, channels, setup.geometry().width()));
    trainee = new Trainee(setup, trainable, rows, Batch::of, Miner.random());
    // A loss may keep the generator that it starts with, so that one is rewound with each step too.
    objective = loss.start(weights.scope("loss"), trainee, () -> draws.nextLong());
    optimizer = Optimizer.adam(weights, 1e-2);
  }

  static Setup setup(List<String> branches, boolean candles) {
    int width = BRANCH_WIDTH * Math.max(1, branches.size());
    return new Setup(
        new Geometry(width, 1, 1, true, false, branches),
        List.of(Pooling.MEAN, Pooling.LAST),
        List.of(new Stretch()),
        false,
        candles,
        true);
  }

  Parameters weights() {
    return weights;
  }

  double[][] networkWeights() {
    return weights.scope("network").export().values().stream()
        .map(Expect::widen)
        .toArray(double[][]::new);
  }

  Tensor loss(int step, int batch) {
    draws = new SplittableRandom(1000L * seed + step);
    int[] rows = IntStream.range(0, batch).map(i -> (step + 13 * i) % rowCount).toArray();
    Tensor loss = objective.loss(trainee.step(step, rows, Pass.training(draws), draws));
    Expect.that(loss.size() == 1, "the loss has " + loss.size() + " values instead of one");
    return loss;
  }

  double train(int step, int batch) {
    Tensor loss = loss(step, batch);
    float value = loss.item();
    Expect.that(Float.isFinite(value), "the loss is " + value);
    if (loss.requiresGradient()) {
      loss.backward();
      optimizer.step();
    }
    objective.afterStep();
    return value;
  }

  private static Network network(Parameters scope, int channels, int width) {
    Linear layer = new Linear(scope, channels, width);
    return (batch, pass) -> layer.apply(batch.values()).asinh();
  }

  /** Scales each channel of each row, so that two views differ. */
  private record Stretch() implements Augmentation {
    @Override
    public String name() {
      return "stretch";
    }

    @Override
    public Domain domain() {
      return Domain.SEQUENCE;
    }

    @Override
    public boolean preservesCandles() {
      return false;
    }

    @Override
    public Batch apply(Batch batch, RandomGenerator random) {
      float[] noise = Synthetic.noise(batch.size() * batch.channels(), random);
      Tensor factors = Tensor.wrap(noise, batch.size(), 1, batch.channels()).mul(0.5).add(1);
      return batch.with(batch.values().mul(factors), Domain.SEQUENCE);
    }
  }
}
