package glad.contrastive.augment;

import glad.api.NamedProvider;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;

/** Multiplies all of a window's price moves by one positive factor, or each channel by 1 + ε. */
public final class Scale extends NamedProvider<Noise> implements AugmentationProvider<Noise> {
  private static final String NAME = "scale";

  private record Edit(Noise settings) implements Augmentation {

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
      Strength strength = settings.on(batch);
      if (batch.domain() == Domain.CANDLES) {
        Tensor factor = AugmentationDraws.noise(batch.size(), 1, 1, strength, random).exp();
        return CandleEdits.stretch(batch, factor, factor, factor, CandleEdits.others(batch));
      }
      Tensor factors =
          AugmentationDraws.noise(batch.size(), 1, batch.channels(), strength, random).add(1);
      return batch.with(batch.values().mul(factors), Domain.SEQUENCE);
    }
  }

  public Scale() {
    super(NAME, Noise.class, "Rescales each window at random; candles stay valid.");
  }

  @Override
  public Augmentation create(Noise config) {
    return new Edit(config);
  }
}
