package glad.contrastive.augment;

import glad.api.Setting;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Multiplies all of a window's price moves by one positive factor, or each channel by 1 + ε. */
public final class Scale implements AugmentationProvider<Scale.Config> {
  private static final String NAME = "scale";

  /** The settings, which are the augmentation too. */
  public record Config(
      @Setting(
              value = "null",
              min = 0,
              max = 2,
              doc = "Deviation of the factor; null is 0.1 (of its log) for candles, else 0.5.")
          @Nullable Double sigma,
      @Setting(
              value = "null",
              min = 0,
              max = 1,
              doc = "Chance that a window is edited; null is 1 for candles, else 0.5.")
          @Nullable Double probability)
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
    public Batch apply(Batch batch, RandomGenerator random) {
      Strength strength = Strength.of(sigma, probability, batch);
      if (batch.domain() == Domain.CANDLES) {
        Tensor factor = Draws.noise(batch.size(), 1, 1, strength, random).exp();
        return Candles.stretch(batch, factor, factor, factor, Candles.others(batch));
      }
      Tensor factors = Draws.noise(batch.size(), 1, batch.channels(), strength, random).add(1);
      return batch.with(batch.values().mul(factors), Domain.SEQUENCE);
    }
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String description() {
    return "Rescales each window at random; candles stay valid.";
  }

  @Override
  public Class<Config> configType() {
    return Config.class;
  }

  @Override
  public Augmentation create(Config config) {
    return config;
  }
}
