package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.CaseWindow;
import glad.api.series.Window;
import glad.api.train.Batch;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Franceschi et al.'s loss: an interval must resemble its own sub-interval, and not intervals of
 * other windows.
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
      Batch own = step.batch();
      int[] others = step.sample(own.size() * negatives);
      Batch foreign = step.load(others);
      int[] partLengths = own.lengths();
      int[] anchorLengths = own.lengths();
      int[] negativeLengths = foreign.lengths();
      if (own.shortest() == foreign.steps() && foreign.shortest() == own.steps()) {
        // Series of one length share their draws, as in the reference.
        Arrays.fill(partLengths, random.nextInt(1, own.steps() + 1));
        Arrays.fill(anchorLengths, random.nextInt(partLengths[0], own.steps() + 1));
        Arrays.fill(negativeLengths, partLengths[0]);
      } else {
        Arrays.setAll(partLengths, row -> random.nextInt(1, partLengths[row] + 1));
        Arrays.setAll(
            anchorLengths, row -> random.nextInt(partLengths[row], anchorLengths[row] + 1));
        Arrays.setAll(negativeLengths, row -> random.nextInt(1, negativeLengths[row] + 1));
      }
      Batch anchors = own.randomCrop(anchorLengths, random);
      List<Window> sources = step.windows(step.rows());
      List<Window> rivals = step.windows(others);
      boolean[] overlaps = new boolean[others.length];
      for (int i = 0; i < overlaps.length; i++) {
        // As in the reference, a case may be its own negative; otherwise a small set is memorised.
        Window source = sources.get(i / negatives);
        overlaps[i] = !(source instanceof CaseWindow) && source.overlaps(rivals.get(i));
      }
      return loss(
          head.unscaled(step, step.encodeAugmented(anchors)),
          head.unscaled(step, step.encodeAugmented(anchors.randomCrop(partLengths, random))),
          head.unscaled(step, step.encodeAugmented(foreign.randomCrop(negativeLengths, random))),
          overlaps);
    }
  }

  /**
   * The mean over anchors of {@code −ln σ(a·p) − mean ln σ(−a·n)}.
   *
   * @param negatives each anchor's own in turn, [anchors · each, width]
   * @param overlaps the negatives that their anchor ignores
   */
  static Tensor loss(Tensor anchors, Tensor positives, Tensor negatives, boolean[] overlaps) {
    int count = anchors.size(0);
    int each = negatives.size(0) / count;
    Tensor pull = anchors.mul(positives).sum(1).neg().softplus();
    Tensor products = negatives.reshape(count, each, -1).mul(anchors.unsqueeze(1)).sum(2);
    Tensor push = products.softplus().maskedFill(overlaps, 0).sum(1);
    float[] counts = new float[count];
    for (int i = 0; i < count; i++) {
      counts[i] =
          (float)
              Math.max(
                  1, IntStream.range(i * each, (i + 1) * each).filter(at -> !overlaps[at]).count());
    }
    return pull.add(push.div(Tensor.wrap(counts, count))).mean();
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
