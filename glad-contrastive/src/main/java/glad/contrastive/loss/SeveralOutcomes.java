package glad.contrastive.loss;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.head.Head;
import glad.api.target.NumericTarget;
import glad.api.target.Target;
import glad.api.train.ForecastingLoss;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Trainee;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Squared errors on several outcomes at once. One week's volatility is a noisy label, and related
 * ones teach the same features with other noise.
 */
public final class SeveralOutcomes extends NamedProvider<SeveralOutcomes.Config>
    implements LossProvider<SeveralOutcomes.Config> {
  private static final String NAME = "outcomes";

  /** One outcome. */
  public record Term(
      @Setting(value = "null", doc = "A target of numbers; null is the study's own.")
          @Nullable Target target,
      @Setting(value = "1", min = 0.001, max = 1000, doc = "What its error is multiplied by.")
          double weight) {
    public Term {
      if (target != null && !(target instanceof NumericTarget && target.columns().isEmpty())) {
        throw new ConfigException(
            "target", "must be a number that follows from the bars, such as range or volume");
      }
    }
  }

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(value = "[{}]", doc = "The outcomes; each is purged by its own horizon.")
          List<Term> terms,
      @Setting(
              value = "null",
              doc = "A head whose forecast from the side inputs is taken out of each outcome.")
          @Nullable Head baseline)
      implements ForecastingLoss {
    public Config {
      terms = List.copyOf(terms);
      if (terms.isEmpty()) {
        throw new ConfigException("terms", "is empty; list at least one outcome");
      }
      if (baseline != null && !baseline.supports(Head.Task.REGRESSION)) {
        throw new ConfigException(
            "baseline", "must be a head that predicts numbers, such as ridge");
      }
    }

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
    public void check(Setup setup) {
      if (!setup.market() && terms.stream().anyMatch(term -> term.target != null)) {
        throw new ConfigException(
            "terms", "only windows of prices have other outcomes; leave each target out");
      }
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      int in = trainee.setup().pooledWidth();
      int out = table(trainee).width();
      // Most of each outcome is noise, so the first forecasts should be near 0.
      double bound = 0.1 / Math.sqrt(in);
      Linear head =
          new Linear(scope.uniform("weight", bound, in, out), scope.uniform("bias", bound, out));
      return step -> table(step.trainee()).error(head.apply(step.pool(step.view(0))), step.rows());
    }

    @Override
    public Tensor forecasts(Parameters scope, Tensor pooled) {
      int in = pooled.size(1);
      int out = (int) (scope.count() / (in + 1));
      return new Linear(scope, in, out).apply(pooled);
    }

    private OutcomeTable table(Trainee trainee) {
      return trainee.derived(this, OutcomeTable.class, () -> OutcomeTable.of(this, trainee));
    }
  }

  public SeveralOutcomes() {
    super(
        NAME,
        Config.class,
        "Squared errors on several outcomes, less a baseline's forecast and the date's mean.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
