package glad.contrastive.augment;

import glad.api.NamedProvider;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;

/** Stretches each bar's move and wicks by factors of their own, or adds noise to each value. */
public final class Jitter extends NamedProvider<Noise> implements AugmentationProvider<Noise> {
  private static final String NAME = "jitter";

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
      if (batch.domain() != Domain.CANDLES) {
        Tensor noise =
            AugmentationDraws.noise(
                batch.size(), batch.steps(), batch.channels(), strength, random);
        return batch.with(batch.values().add(noise), Domain.SEQUENCE);
      }
      Tensor others = CandleEdits.others(batch);
      Tensor noise =
          AugmentationDraws.noise(
              batch.size(), batch.steps(), 3 + others.size(2), strength, random);
      return CandleEdits.stretch(
          batch,
          noise.slice(2, 0, 1).exp(),
          noise.slice(2, 1, 2).exp(),
          noise.slice(2, 2, 3).exp(),
          others.add(noise.slice(2, 3, noise.size(2))));
    }
  }

  public Jitter() {
    super(
        NAME, Noise.class, "Adds noise to each step; candles stay valid and keep their direction.");
  }

  @Override
  public Augmentation create(Noise config) {
    return new Edit(config);
  }
}
