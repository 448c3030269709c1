package glad.heads.linear;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.head.Head;
import glad.api.head.HeadProvider;
import glad.heads.classify.ClassWeights;
import java.util.List;

/** The {@code ridge} head. */
public final class Ridge extends NamedProvider<Ridge.Config> implements HeadProvider<Ridge.Config> {

  /** The settings. */
  public record Config(
      @Setting(
              value = "1000",
              search = "{'logUniform': [10, 1e7]}",
              casesValue = "10",
              casesSearch = "{'logUniform': [0.3, 100]}",
              min = 1e-8,
              max = 1e15,
              doc = "The weight of the squared coefficients against the summed squared error.")
          double penalty,
      @Setting(
              value = "[]",
              min = ClassWeights.LEAST,
              max = ClassWeights.MOST,
              doc = ClassWeights.GIVEN_DOC)
          List<Double> classWeights,
      @Setting(value = "false", doc = ClassWeights.BALANCED_DOC) boolean balanced) {}

  public Ridge() {
    super(
        "ridge",
        Config.class,
        "Ridge regression for classes or numbers; quick when features outnumber rows.");
  }

  @Override
  public Head create(Config config) {
    return new RidgeHead(
        config.penalty(), new ClassWeights(config.classWeights(), config.balanced()));
  }
}
