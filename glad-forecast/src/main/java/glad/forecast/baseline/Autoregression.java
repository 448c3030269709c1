package glad.forecast.baseline;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.forecast.Forecaster;
import glad.api.forecast.ForecasterProvider;
import glad.api.head.Head;
import glad.forecast.scale.ByColumn;
import glad.forecast.scale.Inputs;
import glad.forecast.scale.Scaling;

/** A linear autoregression: the window's scaled values go straight to a regression head. */
public final class Autoregression extends NamedProvider<Autoregression.Config>
    implements ForecasterProvider<Autoregression.Config> {

  /** The settings of {@code ridge}. */
  public record Config(
      @Setting(value = "'close'", doc = Inputs.DOC) Inputs inputs,
      @Setting(value = "false", doc = Scaling.LEVELS_DOC) boolean levels,
      @Setting(value = "false", doc = ByColumn.JOINT_DOC) boolean joint,
      // Neighbouring levels are nearly collinear, so they need a far lighter penalty than returns.
      @Setting(
              value = "{'type': 'ridge', 'penalty': 0.1}",
              search = "{'type': 'ridge', 'penalty': {'logUniform': [0.1, 1e5]}}",
              doc = "The regression from the window to the path.")
          Head head) {}

  public Autoregression() {
    super("ridge", Config.class, "A ridge regression from the window's values to the next ones.");
  }

  @Override
  public Forecaster create(Config config) {
    return ByColumn.unless(
        config.joint(),
        new TwoStage(new Scaling(config.inputs(), config.levels()), new Flatten(), config.head()));
  }
}
