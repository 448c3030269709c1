package glad.api.train;

import glad.api.encode.Embeddings;
import glad.api.series.Sequels;
import glad.api.series.TrainingSet;
import glad.api.series.Window;
import glad.tensor.Pass;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One network and the rows that it learns from, for one fit on one thread. */
public final class Trainee {
  final Trainable trainable;
  final TrainingSet training;
  final Function<List<Window>, Batch> loader;
  final Supervision supervision;
  private final Setup setup;
  private final Miner miner;
  private Miner.@Nullable Mining mining;

  /**
   * Brings the parts together.
   *
   * @param loader turns training windows into the network's input
   * @param miner prepared only if the loss asks for negatives
   */
  public Trainee(
      Setup setup,
      Trainable trainable,
      TrainingSet training,
      Function<List<Window>, Batch> loader,
      Miner miner) {
    this(setup, trainable, training, loader, miner, new Supervision(training.outcomes()));
  }

  private Trainee(
      Setup setup,
      Trainable trainable,
      TrainingSet training,
      Function<List<Window>, Batch> loader,
      Miner miner,
      Supervision supervision) {
    this.setup = setup;
    this.trainable = trainable;
    this.training = training;
    this.loader = loader;
    this.miner = miner;
    this.supervision = supervision;
  }

  public Setup setup() {
    return setup;
  }

  /** The number of classes that {@link Step#labels} gives, or 0 if the rows have no labels. */
  public int classCount() {
    return setup.labelled() ? supervision.classCount() : 0;
  }

  /** The numbers in each row of {@link Step#targets}. */
  public int targetWidth() {
    return supervision.targetWidth();
  }

  /** The rows that it learns from. */
  public TrainingSet training() {
    return training;
  }

  /** The network's input for any windows, without side inputs. */
  public Batch load(List<Window> windows) {
    return loader.apply(windows);
  }

  /** Each row's {@linkplain Batch#side side inputs}. Their width may be 0. */
  public Embeddings side() {
    return supervision.side.guarded();
  }

  /**
   * The later bars that may be learned from, if the rows are {@linkplain Setup#market a market's}.
   */
  public Sequels sequels() {
    return derived(Sequels.class, Sequels.class, () -> new Sequels(training));
  }

  /**
   * Work on the rows alone, done once for equal keys and shared by every network that learns from
   * them. The result must not change afterwards.
   */
  public <T> T derived(Object key, Class<T> type, Supplier<T> compute) {
    return supervision.derived(key, type, compute);
  }

  /** For trainers: the same, with these side inputs for its rows. */
  public Trainee beside(Embeddings side) {
    return new Trainee(
        setup, trainable, training, loader, miner, new Supervision(training.outcomes(), side));
  }

  /** A copy of the network as it is now, which gets no gradient. */
  public NetworkCopy copyNetwork() {
    return new NetworkCopy(trainable);
  }

  /** What a loss that trains one branch starts on; its steps come from {@link Step#branch}. */
  public Trainee branch(String name) {
    return new Trainee(setup.branch(name), trainable, training, loader, miner, supervision);
  }

  /** The same rows with another network, which may train on another thread. */
  public Trainee with(Trainable other) {
    return new Trainee(setup, other, training, loader, miner, supervision);
  }

  /** The same network with other rows, such as held-out ones. */
  public Trainee on(TrainingSet rows) {
    return new Trainee(setup, trainable, rows, loader, miner);
  }

  /**
   * One step on the given training rows.
   *
   * @param index counts steps from 0
   * @param random the source of augmentations and samples
   */
  public Step step(int index, int[] rows, Pass pass, RandomGenerator random) {
    return new Step(this, index, rows.clone(), pass, random);
  }

  Miner.Mining mining() {
    if (mining == null) {
      mining = miner.prepare(training.windows());
    }
    return mining;
  }

  /** Which rows may be negatives. It is equal from step to step, so miners may reuse answers. */
  Anchors.Rule rule(boolean otherClass) {
    return new Apart(this, otherClass);
  }

  private record Apart(Trainee trainee, boolean otherClass) implements Anchors.Rule {
    @Override
    public boolean admits(int anchor, int row) {
      List<Window> windows = trainee.training.windows();
      return !(otherClass && trainee.supervision.label(anchor) == trainee.supervision.label(row))
          && !windows.get(anchor).overlaps(windows.get(row));
    }
  }
}
