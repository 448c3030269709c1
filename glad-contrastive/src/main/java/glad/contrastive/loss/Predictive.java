package glad.contrastive.loss;

import glad.api.ConfigException;
import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.series.Sequels;
import glad.api.train.Batch;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.Objective;
import glad.api.train.Setup;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.tensor.Activation;
import glad.tensor.Linear;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Picks a symbol's own coming bars among those of its date. It reads no outcome, but its keys are
 * later bars, so they come from the {@link Sequels}, which are purged as labels are.
 */
public final class Predictive extends NamedProvider<Predictive.Config>
    implements LossProvider<Predictive.Config> {
  private static final String NAME = "predictive";

  /** The settings, which are the loss too. */
  public record Config(
      @Setting(value = "5", min = 1, max = 256, doc = "The coming bars that make a key.")
          int horizon,
      @Setting(
              value = "null",
              min = 1,
              max = 1024,
              doc = "The input's first channels that a key holds; null is all.")
          @Nullable Integer channels,
      @Setting(value = "32", min = 2, max = 4096, doc = "Symbols of one date to pick among.")
          int candidates,
      @Setting(value = "32", min = 1, max = 1024, doc = "Hidden values of the keys' network.")
          int keyWidth,
      @Setting(value = "16", min = 1, max = 1024, doc = "Values of a query and of a key.")
          int projection)
      implements Loss {
    @Override
    public String name() {
      return NAME;
    }

    @Override
    public int rowsOfOneDate() {
      return candidates;
    }

    @Override
    public void check(Setup setup) {
      if (!setup.market()) {
        throw new ConfigException(
            "",
            "predictive picks a window's coming bars, and these rows have none; choose another loss");
      }
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      Batch example = trainee.load(trainee.training().windows().subList(0, 1));
      if (horizon > example.steps()) {
        throw new ConfigException(
            "loss/horizon", "must be at most the input's " + example.steps() + " steps");
      }
      int kept = channels == null ? example.channels() : Math.min(channels, example.channels());
      int side = trainee.side().width();
      return new Picker(
          this,
          kept,
          new Linear(scope.scope("query"), trainee.setup().pooledWidth(), projection),
          side == 0 ? null : Linear.withoutBias(scope.scope("side"), side, projection),
          new Linear(scope.scope("hidden"), horizon * kept, keyWidth),
          // A bias would add the same to all of a query's scores.
          Linear.withoutBias(scope.scope("key"), keyWidth, projection));
    }
  }

  /** The side inputs have a map of their own, so the embedding need not learn them again. */
  private record Picker(
      Config config, int channels, Linear query, @Nullable Linear side, Linear hidden, Linear key)
      implements Objective {
    @Override
    public Tensor loss(Step step) {
      Sequels sequels = step.trainee().sequels();
      int[] all = step.rows();
      int[] rows = Arrays.stream(all).filter(row -> sequels.has(row, config.horizon)).toArray();
      if (rows.length < 2) {
        return Tensor.scalar(0);
      }
      Batch present = rows.length == all.length ? step.batch() : step.load(rows);
      Tensor queries = query.apply(step.pool(step.encodeAugmented(present)));
      if (side != null) {
        queries = queries.add(side.apply(present.side()));
      }
      Batch later = step.loadLater(rows, config.horizon);
      Tensor coming =
          later
              .values()
              .slice(1, later.steps() - config.horizon, later.steps())
              .slice(2, 0, channels)
              .reshape(rows.length, -1);
      return queries
          .matmulTransposed(key.apply(hidden.apply(coming, Activation.RELU)))
          .div(Math.sqrt(config.projection))
          .crossEntropy(IntStream.range(0, rows.length).toArray());
    }
  }

  public Predictive() {
    super(
        NAME, Config.class, "Picks a symbol's own coming bars among those of its date; no labels.");
  }

  @Override
  public Loss create(Config config) {
    return config;
  }
}
