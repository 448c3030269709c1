package glad.contrastive.augment;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Keeps a random stretch of each window; all rows of a batch keep the same share. */
public final class Crop extends NamedProvider<Crop.Config>
    implements AugmentationProvider<Crop.Config> {
  private static final String NAME = "crop";

  /** The settings, which are the augmentation too. */
  public record Config(
      @Setting(value = "0.5", min = 0.01, max = 1, doc = "Least share kept of each window.")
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
      int longest = batch.steps();
      int least = (int) Math.ceil(keep * longest);
      long kept = least + (long) random.nextInt(longest - least + 1);
      return batch.randomCrop(
          Arrays.stream(batch.lengths())
              .map(length -> (int) ((kept * length + longest - 1) / longest))
              .toArray(),
          random);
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
