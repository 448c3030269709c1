package glad.api.train;

import glad.api.ConfigException;
import glad.tensor.Pooling;
import glad.tensor.Tensor;
import java.util.List;

/**
 * What is known of a training before any data is read.
 *
 * @param pooling the summaries over time that, side by side, make one vector of a sequence
 * @param latent whether the augmentations edit the network's output instead of its input
 * @param candles whether input batches are in the {@link Domain#CANDLES} domain
 * @param labelled whether a loss may read the outcomes of the training rows
 * @param market whether the training rows are market windows, which have {@link Trainee#sequels}
 */
public record Setup(
    Geometry geometry,
    List<Pooling> pooling,
    List<Augmentation> augmentations,
    boolean latent,
    boolean candles,
    boolean labelled,
    boolean market) {

  public Setup {
    pooling = List.copyOf(pooling);
    augmentations = List.copyOf(augmentations);
  }

  /** For a network whose input is the window itself, so that market windows are candles. */
  public Setup(
      Geometry geometry,
      List<Pooling> pooling,
      List<Augmentation> augmentations,
      boolean latent,
      boolean candles,
      boolean labelled) {
    this(geometry, pooling, augmentations, latent, candles, labelled, candles);
  }

  /** For an unlabelled branch of a larger model, whose output is augmented. */
  public static Setup ofLatent(Geometry geometry, List<Augmentation> augmentations) {
    return new Setup(geometry, List.of(Pooling.LAST), augmentations, true, false, false);
  }

  /** The width of {@link #pool}'s vectors. */
  public int pooledWidth() {
    return geometry.width() * pooling.size();
  }

  /** One vector for each row of a network's output, [batch, pooled width]. */
  public Tensor pool(Batch encoded) {
    return Tensor.concat(
        1, pooling.stream().map(each -> each.apply(encoded.values(), encoded.lengths())).toList());
  }

  /** The setup of one of the network's {@linkplain Geometry#branches branches}. */
  public Setup branch(String name) {
    List<String> branches = geometry.branches();
    if (!branches.contains(name)) {
      throw new ConfigException(
          "branch",
          "the backbone has no branch \""
              + name
              + "\"; "
              + (branches.isEmpty()
                  ? "it has none, so leave this out"
                  : "choose from " + branches));
    }
    Geometry part =
        new Geometry(
            geometry.width() / branches.size(),
            geometry.stride(),
            geometry.receptiveField(),
            geometry.causal(),
            geometry.fixedLength());
    return new Setup(part, pooling, augmentations, latent, candles, labelled, market);
  }

  /**
   * Throws a {@link ConfigException}, relative to the loss, if these parts cannot train together.
   */
  public void check(Loss loss) {
    for (Augmentation augmentation : augmentations) {
      if (augmentation.domain() == Domain.CANDLES && (latent || !candles)) {
        throw refusal(
            "the augmentation %s edits candles, and here there are none", augmentation.name());
      }
      if (augmentation.changesLength() && geometry.fixedLength() && !latent) {
        throw refusal(
            "the augmentation %s shortens windows, but the backbone takes only one length; replace either",
            augmentation.name());
      }
    }
    if (loss.usesLabels() && !labelled) {
      throw refusal(
          "%s needs class labels, and this training has none; choose another loss", loss.name());
    }
    if (loss.comparesViews() && augmentations.isEmpty()) {
      throw refusal("%s compares augmented views; list at least one augmentation", loss.name());
    }
    loss.check(this);
  }

  private static ConfigException refusal(String problem, String name) {
    return new ConfigException("", problem.replace("%s", name));
  }
}
