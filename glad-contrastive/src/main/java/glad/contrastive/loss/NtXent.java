package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import java.util.random.RandomGenerator;

/** SimCLR's loss: both views of every window are queries, and negatives for the others. */
public final class NtXent extends NamedProvider<NtXent.Config>
    implements LossProvider<NtXent.Config> {
  private static final String NAME = "nt-xent";

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(value = "0.2", min = 0.001, doc = Projection.TEMPERATURE_DOC) double temperature,
      @Setting(value = "16", min = 0, max = 1024, doc = Projection.DOC) int projection)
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
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      Projection head = Projection.of(scope, trainee.setup(), projection);
      return step ->
          Contrast.pair(
              head.apply(step, step.view(0)),
              head.apply(step, step.view(1)),
              Contrast.overlaps(step),
              temperature);
    }
  }

  public NtXent() {
    super(NAME, Config.class, "SimCLR's symmetric contrast of two views of each window.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
