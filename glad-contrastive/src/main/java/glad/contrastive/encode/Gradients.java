package glad.contrastive.encode;

import glad.api.execute.IdleCores;
import glad.api.train.Objective;
import glad.api.train.Step;
import glad.api.train.Trainable;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Pass;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Gathers the gradient of a step. A separable loss is taken in parts that stay in cache, and a
 * large batch's parts are dealt among copies of the network that idle cores may run. The recipe
 * fixes the copies and the order of their sum, so the cores change no bit.
 */
final class Gradients {
  /** A smaller step is over before another core has joined it. */
  private static final int FEWEST_DEALT_PARTS = 16;

  private static final int COPIES = 8;

  /** A network and its loss, for one thread at a time. */
  record Copy(
      Parameters parameters, Trainee trainee, Objective objective, RandomGenerator random) {}

  private final Contrastive.Config config;
  private final IdleCores cores;
  private final List<Copy> copies = new ArrayList<>();
  private final Workspaces workspaces = new Workspaces();

  /** The gradient is gathered in the parameters of {@code original}. */
  Gradients(Contrastive.Config config, Architecture model, Copy original, IdleCores cores) {
    this.config = config;
    this.cores = cores;
    copies.add(original);
    Parameters all = original.parameters();
    // Copies would race on buffers, such as running means, and an augmentation may keep state.
    boolean dealt =
        parts(model) >= FEWEST_DEALT_PARTS
            && model.setup().augmentations().isEmpty()
            && all.trainable().size() == all.named().size();
    if (dealt) {
      addCopies(model, original);
    }
  }

  private void addCopies(Architecture model, Copy original) {
    Parameters all = original.parameters();
    // The first weights stand for the seed, so that copies take no draw from the order of batches.
    SplittableRandom seeds =
        new SplittableRandom(all.export().values().stream().mapToLong(Arrays::hashCode).sum());
    while (copies.size() < COPIES) {
      Parameters replica = all.replica();
      RandomGenerator random = seeds.split();
      Trainee trainee =
          original.trainee().with(Trainable.build(replica.scope(Training.NETWORK), model::build));
      copies.add(
          new Copy(
              replica,
              trainee,
              config.loss().start(replica.scope(Training.LOSS), trainee, random),
              random));
    }
  }

  /** Returns the loss of these rows. If that is not finite, the gradient is of no use. */
  double gather(int index, List<int[]> groups) {
    int parts = groups.size();
    int rows = groups.stream().mapToInt(group -> group.length).sum();
    double[] losses = new double[parts];
    cores.forEach(
        copies.size(),
        copy -> {
          for (int part = copy; part < parts; part += copies.size()) {
            int[] some = groups.get(part);
            losses[part] = workspaces.call(() -> propagate(copies.get(copy), index, some, rows));
          }
        });
    for (Copy copy : copies.subList(1, copies.size())) {
      copies.get(0).parameters().takeGradients(copy.parameters());
    }
    return Arrays.stream(losses).reduce(0, Double::sum);
  }

  /** The memory of the steps, which is free between them. */
  Workspaces workspaces() {
    return workspaces;
  }

  /** Tells the loss that the weights have moved. */
  void afterStep() {
    copies.forEach(copy -> copy.objective().afterStep());
  }

  private int parts(Architecture model) {
    return config.loss().separable() ? config.batchSize() / model.chunk(model.input().length()) : 1;
  }

  private static float propagate(Copy copy, int index, int[] rows, int rowsInStep) {
    Step step = copy.trainee().step(index, rows, Pass.training(copy.random()), copy.random());
    Tensor loss = copy.objective().loss(step).mul((double) rows.length / rowsInStep);
    if (Float.isFinite(loss.item()) && loss.requiresGradient()) {
      loss.backward();
    }
    return loss.item();
  }
}
