package glad.contrastive.encode;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.train.Batch;
import glad.api.train.Loss;
import glad.api.train.LossProvider;
import glad.api.train.NetworkCopy;
import glad.api.train.Objective;
import glad.api.train.Step;
import glad.api.train.Trainee;
import glad.contrastive.Fixtures;
import glad.tensor.Parameters;
import glad.tensor.Tensor;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Losses that know only the public API, as a plugin's do. */
class OwnObjectivesTest {

  /** Which of the two objectives to train. */
  public record Config(@Setting(doc = "Whether to contrast crops.") boolean crops) implements Loss {
    @Override
    public String name() {
      return "own";
    }

    @Override
    public Objective start(Parameters scope, Trainee trainee, RandomGenerator random) {
      return crops ? OwnObjectivesTest::matchCrops : new Queued(trainee.copyNetwork());
    }
  }

  public static final class OwnLoss implements LossProvider<Config> {
    private static final String NAME = "own";

    @Override
    public String name() {
      return NAME;
    }

    @Override
    public String description() {
      return "Two objectives for tests.";
    }

    @Override
    public Class<Config> configType() {
      return Config.class;
    }

    @Override
    public Loss create(Config config) {
      return config;
    }
  }

  /** Keys come from a momentum network, and the last step's keys are the negatives. */
  private static final class Queued implements Objective {
    private final NetworkCopy copy;
    private Tensor queue = Tensor.zeros(0);
    private Tensor latest = queue;

    Queued(NetworkCopy copy) {
      this.copy = copy;
    }

    @Override
    public Tensor loss(Step step) {
      latest = step.pool(step.through(copy).view(1)).normalize(1).keep();
      Tensor keys = queue.size() == 0 ? latest : Tensor.concat(0, latest, queue);
      return matchRows(step.pool(step.view(0)), keys);
    }

    @Override
    public void afterStep() {
      copy.follow(0.9);
      queue = latest;
    }
  }

  /** The step that two crops share, found by their offsets, must identify its window. */
  private static Tensor matchCrops(Step step) {
    Batch wide = step.batch().randomCrop(12, step.random());
    Batch narrow = wide.randomCrop(4, step.random());
    int[] shared = new int[wide.size()];
    Arrays.setAll(shared, row -> narrow.offsets()[row] + 3 - wide.offsets()[row]);
    return matchRows(
        step.encode(narrow).values().select(1, 3),
        step.encode(wide).values().steps(shared).normalize(1));
  }

  private static Tensor matchRows(Tensor queries, Tensor unitKeys) {
    return queries
        .normalize(1)
        .matmulTransposed(unitKeys)
        .mul(5)
        .crossEntropy(IntStream.range(0, queries.size(0)).toArray());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aThirdPartysObjectiveTrains(boolean crops) {
    String arm =
        "{'type': 'contrastive', 'augment': ['jitter'], 'steps': 30, 'batchSize': 16, 'loss': {'type': 'own', 'crops': "
            + crops
            + "}}";
    Encoder encoder = Fixtures.build(Fixtures.CATALOG.with(new OwnLoss()), Encoder.class, arm);

    double[] losses =
        Fixtures.curve(
            encoder.fit(Fixtures.market(400, 0, 1), new SplittableRandom(1)), "training loss");

    assertThat(Arrays.stream(losses, 25, 30).sum())
        .isLessThan(0.9 * Arrays.stream(losses, 1, 6).sum());
  }
}
