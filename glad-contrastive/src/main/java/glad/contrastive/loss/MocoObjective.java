package glad.contrastive.loss;

import glad.api.series.Window;
import glad.api.train.Batch;
import glad.api.train.NetworkCopy;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Activation;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** The key network, both projection heads and the queue of one MoCo fit. */
final class MocoObjective implements Objective {
  private final Moco.Config config;
  private final boolean oneStep;
  private final Parameters queryWeights;
  private final Parameters keyWeights;
  private final Mlp queryHead;
  private final Mlp keyHead;
  private final NetworkCopy keyNetwork;
  private final KeyQueue queue;
  private float[] latestKeys = {};
  private List<Window> latestWindows = List.of();

  private record Mlp(Linear hidden, Linear output) {
    Mlp(Parameters scope, int width) {
      this(
          new Linear(scope.scope("hidden"), width, width),
          new Linear(scope.scope("output"), width, width));
    }

    Tensor unitVectors(Tensor x) {
      return output.apply(hidden.apply(x, Activation.RELU)).normalize(1);
    }
  }

  MocoObjective(Moco.Config config, Parameters scope, Trainee trainee, RandomGenerator random) {
    Setup setup = trainee.setup();
    this.config = config;
    oneStep = config.takesOneStep(setup);
    int width = oneStep ? setup.geometry().width() : setup.pooledWidth();
    queryWeights = scope.scope("head");
    queryHead = new Mlp(queryWeights, width);
    keyWeights = queryWeights.frozenCopy();
    keyHead = new Mlp(keyWeights, width);
    keyNetwork = trainee.copyNetwork();
    queue = new KeyQueue(config.queue(), width, random);
  }

  @Override
  public Tensor loss(Step step) {
    Batch queried = step.view(0);
    Batch keyed = step.through(keyNetwork).view(1);
    long time = oneStep ? step.random().nextInt(queried.steps()) : 0;
    int[] times =
        Arrays.stream(queried.lengths()).map(n -> (int) (time * n / queried.steps())).toArray();
    Function<Batch, Tensor> summary =
        view -> oneStep ? view.values().steps(times) : step.pool(view);
    Tensor queries = queryHead.unitVectors(summary.apply(queried));
    Tensor keys = keyHead.unitVectors(summary.apply(keyed));
    latestKeys = keys.toArray();
    latestWindows = step.windows(step.rows());
    return Contrast.infoNce(
        queries, keys, queue.keys(), queue.overlaps(step), config.temperature());
  }

  @Override
  public void afterStep() {
    keyNetwork.follow(config.momentum());
    keyWeights.moveTowards(queryWeights, config.momentum());
    queue.add(latestKeys, latestWindows);
  }
}
