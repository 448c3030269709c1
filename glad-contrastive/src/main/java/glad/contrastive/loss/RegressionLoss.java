package glad.contrastive.loss;

import glad.api.NamedProvider;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Trainee;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import java.util.random.RandomGenerator;

/** The squared error of a linear layer on the embedding. */
public final class RegressionLoss extends NamedProvider<RegressionLoss.Config>
    implements LossProvider<RegressionLoss.Config> {
  private static final String NAME = "regression";

  /** The loss, which has no settings. */
  public record Config() implements Loss {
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
      Linear head =
          new Linear(scope.scope("head"), trainee.setup().pooledWidth(), trainee.targetWidth());
      return step ->
          head.apply(step.pool(step.view(0))).sub(step.targets(step.rows())).square().mean();
    }
  }

  public RegressionLoss() {
    super(
        NAME,
        Config.class,
        "Squared error on the outcome minus its date's mean, or on class indicators.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
