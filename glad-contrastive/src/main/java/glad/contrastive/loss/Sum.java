package glad.contrastive.loss;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A weighted sum of losses, each on the whole network or on one of its branches. */
public final class Sum extends NamedProvider<Sum.Config> implements LossProvider<Sum.Config> {
  private static final String NAME = "sum";

  /** One loss of the sum. */
  public record Term(
      @Setting(doc = "The loss.") Loss loss,
      @Setting(value = "1", min = 0, doc = "What it is multiplied by.") double weight,
      @Setting(
              value = "null",
              doc = "The branch of the backbone that it trains; null is all of it.")
          @Nullable String branch) {}

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(
              value = "[{'loss': 'prototypes'}, {'loss': 'nt-xent', 'weight': 0.1}]",
              doc = "The losses to add.")
          List<Term> terms)
      implements Loss {

    public Config {
      terms = List.copyOf(terms);
      if (terms.isEmpty()) {
        throw new ConfigException("terms", "is empty; list at least one loss");
      }
    }

    @Override
    public String name() {
      return terms.stream().map(term -> term.loss.name()).collect(Collectors.joining(" + "));
    }

    @Override
    public boolean usesLabels() {
      return terms.stream().anyMatch(term -> term.loss.usesLabels());
    }

    @Override
    public int rowsOfOneDate() {
      return terms.stream().mapToInt(term -> term.loss.rowsOfOneDate()).max().orElseThrow();
    }

    @Override
    public boolean comparesViews() {
      return terms.stream().anyMatch(term -> term.loss.comparesViews());
    }

    @Override
    public void check(Setup setup) {
      for (int i = 0; i < terms.size(); i++) {
        Term term = terms.get(i);
        try {
          (term.branch == null ? setup : setup.branch(term.branch)).check(term.loss);
        } catch (ConfigException e) {
          throw e.under("terms/" + i);
        }
      }
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      List<Objective> objectives = new ArrayList<>();
      for (Term term : terms) {
        Trainee part = term.branch == null ? trainee : trainee.branch(term.branch);
        objectives.add(term.loss.start(scope.scope("term" + objectives.size()), part, random));
      }
      return new Total(terms, objectives);
    }
  }

  private record Total(List<Term> terms, List<Objective> objectives) implements Objective {
    @Override
    public Tensor loss(Step step) {
      Tensor total = Tensor.scalar(0);
      for (int i = 0; i < terms.size(); i++) {
        Term term = terms.get(i);
        Step part = term.branch == null ? step : step.branch(term.branch);
        total = total.add(objectives.get(i).loss(part).mul(term.weight));
      }
      return total;
    }

    @Override
    public void afterStep() {
      objectives.forEach(Objective::afterStep);
    }
  }

  public Sum() {
    super(
        NAME, Config.class, "A weighted sum of other losses, each of which may train one branch.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
