package glad.forecast.baseline;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.forecast.Forecaster;
import glad.api.forecast.ForecasterProvider;
import glad.api.head.Head;
import glad.forecast.scale.ByColumn;
import glad.forecast.scale.Inputs;
import glad.forecast.scale.Scaling;

/** CoST (Woo et al., 2022): a contrastive encoder, frozen, under a ridge regression. */
public final class Cost extends NamedProvider<Cost.Config>
    implements ForecasterProvider<Cost.Config> {

  /** The settings of {@code cost}. */
  public record Config(
      @Setting(value = "'close'", doc = Inputs.DOC) Inputs inputs,
      @Setting(value = "false", doc = Scaling.LEVELS_DOC) boolean levels,
      @Setting(value = "false", doc = ByColumn.JOINT_DOC) boolean joint,
      @Setting(
              value = "'cost-small'",
              doc = "Embeds the scaled window, which it sees as an undated case.")
          Encoder encoder,
      @Setting(
              value = "{'type': 'ridge', 'penalty': 1000}",
              search = "{'type': 'ridge', 'penalty': {'logUniform': [0.1, 1e5]}}",
              doc = "The regression from the embedding to the path.")
          Head head) {}

  public Cost() {
    super(
        "cost",
        Config.class,
        "A ridge regression on CoST's contrastive trend and season embedding.");
  }

  @Override
  public Forecaster create(Config config) {
    return ByColumn.unless(
        config.joint(),
        new TwoStage(
            new Scaling(config.inputs(), config.levels()), config.encoder(), config.head()));
  }
}
