package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.train.Batch;
import glad.api.train.Domain;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Spectrum;
import java.util.random.RandomGenerator;

/**
 * CoST's seasonal loss: contrasts windows by each frequency's amplitudes, and by its phases. In
 * latent space the two views are the clean spectrum and an augmented copy of it.
 */
public final class AmplitudePhase extends NamedProvider<AmplitudePhase.Config>
    implements LossProvider<AmplitudePhase.Config> {
  private static final String NAME = "amplitude-phase";

  /** The loss, which has no settings. */
  public record Config() implements Loss {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public boolean comparesViews() {
      return true;
    }

    @Override
    public void check(Setup setup) {
      Refusals.requireAlignedViews(NAME, setup);
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      return step -> {
        boolean latent = step.setup().latent();
        Batch one = normalized(latent ? step.encode(step.batch()) : step.view(0));
        Spectrum first = one.spectrum();
        Spectrum second =
            (latent ? step.augment(one.with(first)) : normalized(step.view(1))).spectrum();
        boolean[] overlaps = Contrast.overlaps(step);
        return Contrast.acrossRows(first.amplitude(), second.amplitude(), overlaps)
            .add(Contrast.acrossRows(first.phase(), second.phase(), overlaps))
            .div(2);
      };
    }

    private static Batch normalized(Batch encoded) {
      return encoded.with(encoded.values().normalize(2), Domain.SEQUENCE);
    }
  }

  public AmplitudePhase() {
    super(
        NAME,
        Config.class,
        "Contrasts two views by the amplitude and the phase of each frequency.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
