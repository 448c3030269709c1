package glad.contrastive.augment;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import java.util.random.RandomGenerator;

/** Keeps a random stretch of each window; all stretches of a batch have one length. */
public final class Crop extends NamedProvider<Crop.Config>
    implements AugmentationProvider<Crop.Config> {
  private static final String NAME = "crop";

  /** The settings, which are the augmentation too. */
  public record Config(
      @Setting(
              value = "0.5",
              min = 0.01,
              max = 1,
              doc = "Least share kept of the batch's shortest window.")
          double keep)
      implements Augmentation {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Domain domain() {
      return Domain.SEQUENCE;
    }

    @Override
    public boolean preservesCandles() {
      return true;
    }

    @Override
    public boolean changesLength() {
      return true;
    }

    @Override
    public Batch apply(Batch batch, RandomGenerator random) {
      int least = (int) Math.ceil(keep * batch.shortest());
      return batch.randomCrop(least + random.nextInt(batch.shortest() - least + 1), random);
    }
  }

  public Crop() {
    super(NAME, Config.class, "Keeps a random stretch of each window; its candles are untouched.");
  }

  @Override
  public Augmentation create(Config config) {
    return config;
  }
}
