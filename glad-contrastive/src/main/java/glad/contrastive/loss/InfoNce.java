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

/** One view of each window must find its second view among those of the batch. */
public final class InfoNce extends NamedProvider<InfoNce.Config>
    implements LossProvider<InfoNce.Config> {
  private static final String NAME = "info-nce";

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
      return step -> {
        Tensor queries = head.apply(step, step.view(0));
        Tensor keys = head.apply(step, step.view(1));
        return Contrast.infoNce(queries, keys, keys, Contrast.overlaps(step), temperature);
      };
    }
  }

  public InfoNce() {
    super(
        NAME,
        Config.class,
        "Matches a view of each window to its second view, against the batch's others.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
