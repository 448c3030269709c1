package glad.contrastive.augment;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;

/** Adds one random number to each channel of a window. */
public final class Shift extends NamedProvider<Shift.Config>
    implements AugmentationProvider<Shift.Config> {
  private static final String NAME = "shift";

  /** The settings, which are the augmentation too. */
  public record Config(
      @Setting(value = "0.5", min = 0, max = 10, doc = "Deviation of the number added.")
          double sigma,
      @Setting(value = "0.5", min = 0, max = 1, doc = "Chance that a window is shifted.")
          double probability)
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
      return false;
    }

    @Override
    public Batch apply(Batch batch, RandomGenerator random) {
      Tensor shifts =
          AugmentationDraws.noise(
              batch.size(), 1, batch.channels(), new Strength(sigma, probability), random);
      return batch.with(batch.values().add(shifts), Domain.SEQUENCE);
    }
  }

  public Shift() {
    super(
        NAME, Config.class, "Moves each channel's level at random; it does not preserve candles.");
  }

  @Override
  public Augmentation create(Config config) {
    return config;
  }
}
