package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.random.RandomGenerator;

/** InfoNCE against one learned unit vector for each class. */
public final class Prototypes extends NamedProvider<Prototypes.Config>
    implements LossProvider<Prototypes.Config> {
  private static final String NAME = "prototypes";

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(value = "0.4", min = 0.001, doc = Projection.TEMPERATURE_DOC) double temperature,
      @Setting(value = "16", min = 0, max = 1024, doc = Projection.DOC) int projection)
      implements Loss {

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public boolean usesLabels() {
      return true;
    }

    @Override
    public boolean separable() {
      return true;
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      Projection head = Projection.of(scope, trainee.setup(), projection);
      Tensor prototypes = scope.normal("prototypes", 1, trainee.classCount(), head.width());
      return step ->
          head.apply(step, step.view(0))
              .matmulTransposed(prototypes.normalize(1))
              .div(temperature)
              .crossEntropy(step.labels(step.rows()));
    }
  }

  public Prototypes() {
    super(
        NAME, Config.class, "Pulls each window towards a learned prototype of its training label.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
