package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Supervised contrast: each window's positives are the batch's other windows of its class. */
public final class Supervised extends NamedProvider<Supervised.Config>
    implements LossProvider<Supervised.Config> {
  private static final String NAME = "supervised";

  /** Low enough to vanish in a softmax, yet finite, so that an empty row yields no NaN. */
  private static final double IGNORED = -1e9;

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(value = "0.2", min = 0.001, doc = Projection.TEMPERATURE_DOC) double temperature,
      @Setting(value = "16", min = 0, max = 1024, doc = Projection.DOC) int projection)
      implements Loss {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public boolean usesLabels() {
      return true;
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      Projection head = Projection.of(scope, trainee.setup(), projection);
      return step -> {
        Tensor vectors = head.apply(step, step.view(0));
        Tensor logits = vectors.matmulTransposed(vectors).div(temperature);
        return loss(logits, step.labels(step.rows()), Contrast.overlaps(step));
      };
    }
  }

  /** The mean over anchors of their positives' mean negative log-probability. */
  private static Tensor loss(Tensor logits, int[] labels, boolean[] overlaps) {
    int count = labels.length;
    float[] shares = new float[count * count];
    int anchors = 0;
    for (int i = 0; i < count; i++) {
      int anchor = i;
      int[] positives =
          IntStream.range(0, count)
              .filter(j -> labels[j] == labels[anchor] && !overlaps[anchor * count + j])
              .toArray();
      for (int j : positives) {
        shares[i * count + j] = 1f / (float) positives.length;
      }
      anchors += positives.length > 0 ? 1 : 0;
    }
    Tensor logChances = logits.maskedFill(overlaps, IGNORED).logSoftmax(1);
    return logChances.mul(Tensor.wrap(shares, count, count)).sum().div(-Math.max(1, anchors));
  }

  public Supervised() {
    super(NAME, Config.class, "Pulls together the windows of a batch that share a training label.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
