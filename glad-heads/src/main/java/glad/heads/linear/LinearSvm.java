package glad.heads.linear;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.head.Head;
import glad.api.head.HeadProvider;
import glad.heads.classify.ClassWeights;
import glad.heads.classify.Classifier;
import glad.heads.classify.DeterministicHead;
import java.util.List;

/** The {@code linear-svm} head. */
public final class LinearSvm extends NamedProvider<LinearSvm.Config>
    implements HeadProvider<LinearSvm.Config> {

  /** The settings. */
  public record Config(
      @Setting(
              value = "0.001",
              search = "{'logUniform': [1e-6, 0.1]}",
              casesValue = "0.1",
              casesSearch = "{'logUniform': [0.01, 10]}",
              min = 1e-12,
              max = 1e6,
              doc = "The weight of the summed squared hinge loss against the L2 penalty.")
          double c,
      @Setting(
              value = "[]",
              min = ClassWeights.LEAST,
              max = ClassWeights.MOST,
              doc = ClassWeights.GIVEN_DOC)
          List<Double> classWeights,
      @Setting(value = "false", doc = ClassWeights.BALANCED_DOC) boolean balanced) {}

  public LinearSvm() {
    super(
        "linear-svm",
        Config.class,
        "Linear support vector machine with calibrated probabilities; own solver, checked by LibLinear.");
  }

  @Override
  public Head create(Config config) {
    ClassWeights weights = new ClassWeights(config.classWeights(), config.balanced());
    return new DeterministicHead(
        examples ->
            Classifier.calibrated(
                examples.outcomes(),
                () -> new LibLinear(examples, MarginLoss.SQUARED_HINGE, config.c(), weights)),
        LinearModel::restore);
  }
}
