package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Batch;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** {@code max(0, ‖a − p‖² − ‖a − n‖² + margin)}, with the miner's negatives. */
public final class Triplet extends NamedProvider<Triplet.Config>
    implements LossProvider<Triplet.Config> {
  private static final String NAME = "triplet";

  /** Where an anchor's positive comes from. */
  public enum Positives {
    AUGMENTATION,
    LABEL
  }

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(
              value = "0.2",
              min = 0,
              doc = "How much farther a negative must be, in squared distance.")
          double margin,
      @Setting(
              value = "'augmentation'",
              doc = "An augmented view of the anchor, or a window with its label.")
          Positives positives,
      @Setting(value = "16", min = 0, max = 1024, doc = Projection.DOC) int projection)
      implements Loss {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public boolean usesLabels() {
      return positives == Positives.LABEL;
    }

    @Override
    public boolean comparesViews() {
      return positives == Positives.AUGMENTATION;
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      Projection head = Projection.of(scope, trainee.setup(), projection);
      return step -> {
        Tensor anchors = head.apply(step, step.encode(step.batch()));
        int[] partners =
            usesLabels() ? classmates(step) : IntStream.range(0, anchors.size(0)).toArray();
        Tensor near = head.apply(step, step.view(0)).gather(0, partners);
        int[] mined = step.mine(anchors, near, usesLabels());
        int[] complete = IntStream.range(0, mined.length).filter(i -> mined[i] >= 0).toArray();
        if (complete.length == 0) {
          return Tensor.scalar(0);
        }
        Batch negatives = step.load(Arrays.stream(complete).map(i -> mined[i]).toArray());
        Tensor far = head.apply(step, step.encode(negatives));
        return loss(anchors.gather(0, complete), near.gather(0, complete), far, margin);
      };
    }
  }

  /** The mean loss of triplets, each part [triplets, width]. */
  static Tensor loss(Tensor anchors, Tensor positives, Tensor negatives, double margin) {
    Tensor near = anchors.sub(positives).square().sum(1);
    Tensor far = anchors.sub(negatives).square().sum(1);
    return near.sub(far).add(margin).relu().mean();
  }

  /** For each row of the batch, the next with its label: itself only if it has no classmate. */
  private static int[] classmates(Step step) {
    int[] labels = step.labels(step.rows());
    int[] partners = new int[labels.length];
    for (int i = 0; i < labels.length; i++) {
      int next = (i + 1) % labels.length;
      while (labels[next] != labels[i]) {
        next = (next + 1) % labels.length;
      }
      partners[i] = next;
    }
    return partners;
  }

  public Triplet() {
    super(
        NAME,
        Config.class,
        "Keeps each window nearer to its positive than to a mined negative, by a margin.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
