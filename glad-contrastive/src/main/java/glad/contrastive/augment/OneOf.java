package glad.contrastive.augment;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Augmentation;
import glad.api.train.AugmentationProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Applies one of several augmentations, drawn for each window, and in a spectrum each channel. */
public final class OneOf extends NamedProvider<OneOf.Config>
    implements AugmentationProvider<OneOf.Config> {
  private static final String NAME = "one-of";

  /** The settings, which are the augmentation too. */
  public record Config(
      @Setting(
              value = "['frequency-add', 'frequency-remove']",
              doc = "The alternatives, equally likely.")
          List<Augmentation> of)
      implements Augmentation {

    public Config {
      of = List.copyOf(of);
      if (of.isEmpty() || of.stream().anyMatch(Augmentation::changesLength)) {
        throw new ConfigException(
            "of", "must list at least one augmentation, and none that shortens windows");
      }
    }

    @Override
    public String name() {
      return of.stream().map(Augmentation::name).collect(Collectors.joining(" or "));
    }

    @Override
    public Domain domain() {
      List<Domain> domains = of.stream().map(Augmentation::domain).distinct().toList();
      if (domains.size() == 1) {
        return domains.get(0);
      }
      return domains.contains(Domain.CANDLES) ? Domain.CANDLES : Domain.SEQUENCE;
    }

    @Override
    public boolean preservesCandles() {
      return of.stream().allMatch(Augmentation::preservesCandles);
    }

    @Override
    public Batch apply(Batch batch, RandomGenerator random) {
      boolean spectral = batch.domain() == Domain.SPECTRUM;
      int columns = spectral ? batch.channels() : 1;
      int[] choices = new int[batch.size() * columns];
      Arrays.setAll(choices, i -> random.nextInt(of.size()));
      Tensor mixed = Tensor.scalar(0);
      Domain domain = batch.domain();
      for (int option = 0; option < of.size(); option++) {
        float[] flags = new float[choices.length];
        for (int i = 0; i < flags.length; i++) {
          flags[i] = choices[i] == option ? 1 : 0;
        }
        Tensor chosen = Tensor.wrap(flags, batch.size(), 1, columns);
        Batch view = Augmentation.applyAll(List.of(of.get(option)), batch, random);
        mixed = view.values().mul(spectral ? Tensor.concat(2, chosen, chosen) : chosen).add(mixed);
        domain = view.domain() == batch.domain() ? domain : view.domain();
      }
      return batch.with(mixed, domain);
    }
  }

  public OneOf() {
    super(NAME, Config.class, "Applies one of several augmentations at random.");
  }

  @Override
  public Augmentation create(Config config) {
    return config;
  }
}
