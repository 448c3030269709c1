package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Momentum contrast: keys come from a slowly following copy, negatives from a queue of keys. */
public final class Moco extends NamedProvider<Moco.Config> implements LossProvider<Moco.Config> {
  private static final String NAME = "moco";

  /** What stands for a whole view. */
  public enum Summary {
    POOLED,
    RANDOM_STEP
  }

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(value = "0.07", min = 0.001, doc = Projection.TEMPERATURE_DOC) double temperature,
      @Setting(
              value = "0.999",
              min = 0,
              max = 1,
              doc = "Share of its weights that the key network keeps each step.")
          double momentum,
      @Setting(value = "256", min = 1, max = 65536, doc = "Earlier keys kept as negatives.")
          int queue,
      @Setting(
              value = "null",
              doc =
                  "What is contrasted; null is a random step in latent space, else the pooled view.")
          @Nullable Summary summary)
      implements Loss {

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
      if (takesOneStep(setup)) {
        Refusals.requireAlignedViews(NAME + " on a random step", setup);
      }
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      return new MocoObjective(this, scope, trainee, random);
    }

    boolean takesOneStep(Setup setup) {
      return summary == null ? setup.latent() : summary == Summary.RANDOM_STEP;
    }
  }

  public Moco() {
    super(
        NAME,
        Config.class,
        "Contrasts two views through a momentum network, against a queue of earlier keys.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
