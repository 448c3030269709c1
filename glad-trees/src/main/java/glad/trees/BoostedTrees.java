package glad.trees;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.head.Examples;
import glad.api.head.FittedHead;
import glad.api.head.Head;
import glad.api.head.HeadProvider;
import glad.api.state.State;
import java.util.random.RandomGenerator;

/** The {@code boosted-trees} head. */
public final class BoostedTrees extends NamedProvider<BoostedTrees.Config>
    implements HeadProvider<BoostedTrees.Config> {

  /** The settings. */
  public record Config(
      @Setting(
              value = "150",
              search = "{'logUniform': [10, 300]}",
              casesValue = "100",
              casesSearch = "{'logUniform': [20, 200]}",
              min = 1,
              max = 5000,
              doc = "Boosting rounds; each adds one tree per output.")
          int trees,
      @Setting(value = "4", min = 1, max = 10, doc = "The most splits from a root to a leaf.")
          int depth,
      @Setting(
              value = "0.08",
              casesValue = "0.2",
              min = 1e-4,
              max = 1,
              doc = "The share of each tree's correction that is applied.")
          double learningRate,
      @Setting(
              value = "40",
              casesValue = "1",
              min = 0,
              doc = "The fewest rows in a leaf; for classes, rows that are still in doubt.")
          int leafRows,
      @Setting(
              value = "100",
              casesValue = "1",
              min = 0,
              max = 1e9,
              doc = "Shrinks each leaf as if it also held this many rows that need no correction.")
          double penalty) {}

  public BoostedTrees() {
    super(
        "boosted-trees", Config.class, "Gradient-boosted trees for classes or numbers (XGBoost).");
  }

  @Override
  public Head create(Config config) {
    return new TreeHead(
        config.trees(),
        new Growth(config.depth(), config.learningRate(), config.leafRows(), config.penalty()));
  }

  private record TreeHead(int rounds, Growth growth) implements Head {
    @Override
    public boolean supports(Task task) {
      return true;
    }

    @Override
    public boolean deterministic() {
      return true;
    }

    /** One flat copy of the rows, with their labels and margins. The rest is off the heap. */
    @Override
    public long expectedBytes(int rows, int width) {
      return (long) rows * (width + 16) * Float.BYTES;
    }

    @Override
    public void checkAvailable() {
      Xgboost.requireLoaded();
    }

    @Override
    public FittedHead fit(Examples examples, RandomGenerator random) {
      checkAvailable();
      return examples.derived(Grower.class, Grower::new).fit(growth, rounds);
    }

    @Override
    public FittedHead restore(State state) {
      return FittedTrees.restore(state);
    }
  }
}
