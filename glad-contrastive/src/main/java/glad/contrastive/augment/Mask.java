package glad.contrastive.augment;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;

/** Sets random time steps to zero in every channel. */
public final class Mask extends NamedProvider<Mask.Config>
    implements AugmentationProvider<Mask.Config> {
  private static final String NAME = "mask";

  /** The settings, which are the augmentation too. */
  public record Config(
      @Setting(value = "0.1", min = 0, max = 0.95, doc = "Chance that a step is erased.")
          double rate)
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
      float[] kept = new float[batch.size() * batch.steps()];
      for (int i = 0; i < kept.length; i++) {
        kept[i] = random.nextDouble() < rate ? 0 : 1;
      }
      // An erased candle is a flat bar: it has lost its meaning, but is still valid.
      Tensor values = batch.values().mul(Tensor.wrap(kept, batch.size(), batch.steps(), 1));
      return batch.with(values, batch.domain());
    }
  }

  public Mask() {
    super(NAME, Config.class, "Erases random time steps; an erased candle becomes a flat bar.");
  }

  @Override
  public Augmentation create(Config config) {
    return config;
  }
}
