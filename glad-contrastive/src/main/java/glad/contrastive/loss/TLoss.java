package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Batch;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Franceschi et al.'s loss: an interval must resemble its own sub-interval, and not intervals of
 * other windows. A batch shares its negatives, so they are encoded once, not once per anchor.
 */
public final class TLoss extends NamedProvider<TLoss.Config> implements LossProvider<TLoss.Config> {
  private static final String NAME = "t-loss";

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(
              value = "10",
              min = 1,
              max = 1024,
              doc = "Random training intervals that each anchor must differ from.")
          int negatives,
      @Setting(
              value = "320",
              min = 0,
              max = 1024,
              doc = "Width of the learned vectors that are compared; 0 compares the embeddings.")
          int projection)
      implements Loss {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public void check(Setup setup) {
      Refusals.requireAnyLength(NAME, setup);
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      Projection head = Projection.of(scope, trainee.setup(), projection);
      return step -> contrastIntervals(step, head);
    }

    private Tensor contrastIntervals(Step step, Projection head) {
      RandomGenerator random = step.random();
      int[] others = step.sample(negatives);
      Batch own = step.batch();
      Batch foreign = step.load(others);
      int length = 1 + random.nextInt(Math.min(own.shortest(), foreign.shortest()));
      Batch anchors = own.randomCrop(length + random.nextInt(own.shortest() - length + 1), random);
      return loss(
          head.unscaled(step, step.encodeAugmented(anchors)),
          head.unscaled(step, step.encodeAugmented(anchors.randomCrop(length, random))),
          head.unscaled(step, step.encodeAugmented(foreign.randomCrop(length, random))),
          step.overlaps(step.windows(others)));
    }
  }

  /**
   * The mean over anchors of {@code −ln σ(a·p) − mean ln σ(−a·n)}.
   *
   * @param overlaps [anchors, negatives]: the negatives that each anchor ignores
   */
  static Tensor loss(Tensor anchors, Tensor positives, Tensor negatives, boolean[] overlaps) {
    Tensor pull = anchors.mul(positives).sum(1).neg().softplus();
    Tensor push = anchors.matmulTransposed(negatives).softplus().maskedFill(overlaps, 0).sum(1);
    int each = negatives.size(0);
    float[] counts = new float[anchors.size(0)];
    for (int i = 0; i < counts.length; i++) {
      counts[i] =
          (float)
              Math.max(
                  1, IntStream.range(i * each, (i + 1) * each).filter(at -> !overlaps[at]).count());
    }
    return pull.add(push.div(Tensor.wrap(counts, counts.length))).mean();
  }

  public TLoss() {
    super(
        NAME,
        Config.class,
        "Matches an interval to its sub-interval, against intervals of other windows.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
