package glad.heads.linear;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.head.Examples;
import glad.api.head.Head;
import glad.api.head.HeadProvider;
import glad.heads.classify.ClassWeights;
import glad.heads.classify.Classifier;
import glad.heads.classify.DeterministicHead;
import glad.heads.classify.LabelledRows;
import glad.heads.classify.ProbabilityLink;
import java.util.Arrays;
import java.util.List;

/** The {@code logistic} head. */
public final class Logistic extends NamedProvider<Logistic.Config>
    implements HeadProvider<Logistic.Config> {

  /** The settings. */
  public record Config(
      @Setting(
              value = "0.01",
              search = "{'logUniform': [1e-5, 1]}",
              casesValue = "1",
              casesSearch = "{'logUniform': [0.1, 100]}",
              min = 1e-12,
              max = 1e6,
              doc = "The weight of the summed log loss against the L2 penalty.")
          double c,
      @Setting(
              value = "[]",
              min = ClassWeights.LEAST,
              max = ClassWeights.MOST,
              doc = ClassWeights.GIVEN_DOC)
          List<Double> classWeights,
      @Setting(value = "false", doc = ClassWeights.BALANCED_DOC) boolean balanced) {}

  public Logistic() {
    super(
        "logistic",
        Config.class,
        "L2-penalised logistic regression on standardised features; own solver, checked by LibLinear.");
  }

  @Override
  public Head create(Config config) {
    return new DeterministicHead(
        examples -> Classifier.fit(examples.outcomes(), rows -> train(config, examples, rows)),
        LinearModel::restore);
  }

  private static Classifier.Model train(Config config, Examples examples, LabelledRows rows) {
    ClassWeights weights = new ClassWeights(config.classWeights(), config.balanced());
    LibLinear learner = new LibLinear(examples, MarginLoss.LOGISTIC, config.c(), weights);
    // A weight multiplies its class's odds. The scores keep that; the probabilities must not.
    double[] offsets = Arrays.stream(weights.of(rows)).map(w -> -StrictMath.log(w)).toArray();
    return new Classifier.Model(
        learner.train(rows).scorer(), new ProbabilityLink.LogOdds(offsets), List.of());
  }
}
