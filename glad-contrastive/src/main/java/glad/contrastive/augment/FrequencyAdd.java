package glad.contrastive.augment;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Spectrum;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Raises random weak frequencies to a share of the strongest, keeping their phases. */
public final class FrequencyAdd extends NamedProvider<FrequencyAdd.Config>
    implements AugmentationProvider<FrequencyAdd.Config> {
  private static final String NAME = "frequency-add";

  /** Below this amplitude a bin has no phase to keep. */
  private static final float FAINTEST = 1e-6f;

  /** The settings, which are the augmentation too. */
  public record Config(
      @Setting(value = "1", min = 1, doc = "Frequencies raised in each channel.") int count,
      @Setting(
              value = "0.5",
              min = 0,
              max = 1,
              doc = "Their new amplitude, as a share of the peak's.")
          double level)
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
      Spectrum spectrum = batch.spectrum();
      Tensor amplitude = spectrum.amplitude();
      float[] present = amplitude.toArray();
      float[] targets = targets(amplitude, random);
      boolean[] unscaled = new boolean[present.length];
      float[] planted = new float[present.length];
      for (int i = 0; i < present.length; i++) {
        unscaled[i] = targets[i] == 0 || present[i] < FAINTEST;
        planted[i] = unscaled[i] ? targets[i] : 0;
      }
      Tensor factors =
          amplitude
              .max(1)
              .unsqueeze(1)
              .mul(level)
              .div(amplitude.maskedFill(unscaled, 1))
              .maskedFill(unscaled, 1);
      Spectrum raised = spectrum.scale(factors);
      return batch.with(
          new Spectrum(
              raised.real().add(Tensor.wrap(planted, amplitude.shape())),
              raised.imaginary(),
              raised.length()));
    }

    /** The new amplitude of each chosen bin, and 0 for the others. */
    private float[] targets(Tensor amplitude, RandomGenerator random) {
      int bins = amplitude.size(1);
      int channels = amplitude.size(2);
      float[] present = amplitude.toArray();
      float[] peaks = amplitude.detach().max(1).toArray();
      float[] targets = new float[present.length];
      for (int series = 0; series < peaks.length; series++) {
        float target = (float) (level * peaks[series]);
        int first = series / channels * bins * channels + series % channels;
        IntStream weak =
            IntStream.range(0, bins)
                .map(bin -> first + bin * channels)
                .filter(at -> present[at] < target);
        for (int at : AugmentationDraws.some(weak, count, random)) {
          targets[at] = target;
        }
      }
      return targets;
    }
  }

  public FrequencyAdd() {
    super(NAME, Config.class, "Strengthens random weak frequencies; it does not preserve candles.");
  }

  @Override
  public Augmentation create(Config config) {
    return config;
  }
}
