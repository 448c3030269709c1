package glad.contrastive.augment;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Spectrum;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Zeroes random frequencies, chosen afresh for each window and channel. */
public final class FrequencyRemove extends NamedProvider<FrequencyRemove.Config>
    implements AugmentationProvider<FrequencyRemove.Config> {
  private static final String NAME = "frequency-remove";

  /** The settings, which are the augmentation too. */
  public record Config(
      @Setting(value = "1", min = 1, doc = "Frequencies removed from each channel.") int count)
      implements Augmentation {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public Domain domain() {
      return Domain.SPECTRUM;
    }

    @Override
    public boolean preservesCandles() {
      return false;
    }

    @Override
    public Batch apply(Batch batch, RandomGenerator random) {
      int bins = Spectrum.bins(batch.steps());
      int channels = batch.channels();
      float[] kept = new float[batch.size() * bins * channels];
      Arrays.fill(kept, 1);
      for (int series = 0; series < batch.size() * channels; series++) {
        for (int bin : AugmentationDraws.some(IntStream.range(0, bins), count, random)) {
          kept[(series / channels * bins + bin) * channels + series % channels] = 0;
        }
      }
      return batch.with(batch.spectrum().scale(Tensor.wrap(kept, batch.size(), bins, channels)));
    }
  }

  public FrequencyRemove() {
    super(NAME, Config.class, "Removes random frequencies; it does not preserve candles.");
  }

  @Override
  public Augmentation create(Config config) {
    return config;
  }
}
