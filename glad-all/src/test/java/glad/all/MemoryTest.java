package glad.all;

import static org.assertj.core.api.Assertions.assertThat;

import glad.api.NamedProvider;
import glad.api.Setting;
import glad.api.encode.Encoder;
import glad.api.encode.EncoderProvider;
import glad.api.encode.FittedEncoder;
import glad.api.execute.Job;
import glad.api.series.TrainingSet;
import glad.api.state.State;
import glad.eval.Glad;
import glad.eval.RunOptions;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class MemoryTest {
  @TempDir Path folder;

  public record Inner(@Setting(value = "'context'", doc = "Does the work.") Encoder inner) {}

  /** Fits another encoder, and notes each fit without holding it. */
  private static final class Noted extends NamedProvider<Inner> implements EncoderProvider<Inner> {
    final List<WeakReference<FittedEncoder>> fits = new CopyOnWriteArrayList<>();

    Noted() {
      super("noted", Inner.class, "Another encoder.");
    }

    @Override
    public Encoder create(Inner config) {
      return new Encoder() {
        @Override
        public boolean deterministic() {
          return true;
        }

        @Override
        public FittedEncoder fit(TrainingSet training, RandomGenerator random) {
          FittedEncoder fitted = config.inner().fit(training, random);
          fits.add(new WeakReference<>(fitted));
          return fitted;
        }

        @Override
        public FittedEncoder restore(State state) {
          return config.inner().restore(state);
        }
      };
    }
  }

  @Test
  void aWorkerThatIsGivenSomeOfEachFoldsTasksHoldsOneFoldsFits() {
    Studies.market(folder, 1, 1200, 1, 0);
    Noted noted = new Noted();
    Glad glad = new Glad(Studies.GLAD.catalog().with(noted));
    long[] held = {-1};
    RunOptions twoWorkers =
        RunOptions.defaults()
            .withExecutor(
                (job, results) -> {
                  List<Job> workers =
                      List.of(glad.restoreJob(job.portable()), glad.restoreJob(job.portable()));
                  for (int task = 0; task < job.size(); task++) {
                    workers.get(task % 2).run(task, results);
                  }
                  try {
                    System.gc();
                    held[0] = noted.fits.stream().filter(fit -> fit.get() != null).count();
                  } finally {
                    Reference.reachabilityFence(workers);
                  }
                });

    glad.run(
        Studies.study(folder, "'arms': ['noted'], 'heads': ['ridge'], 'split': {'folds': 8}"),
        folder.resolve("out"),
        twoWorkers);

    assertThat(noted.fits).hasSize(8);
    assertThat(held[0]).isBetween(0L, 2L);
  }

  @Test
  void theEstimateCountsAWideNetworksWeightsAndAKernelMatrix() {
    Studies.market(folder, 4, 2500, 1, 0);
    long plain = megabytes("'arms': ['context']");

    // Each 3 x 512 x 512 convolution has 3 MB of weights, which training holds several times.
    assertThat(
            megabytes(
                "'budget': {'trials': 1}, 'arms': [{'type': 'contrastive', 'backbone': {'width': 512}}]"))
        .isGreaterThan(plain + 60);
    assertThat(megabytes("'heads': ['rbf-svm']")).isGreaterThan(plain + 150);
  }

  private long megabytes(String keys) {
    return Studies.GLAD.outline(Studies.study(folder, keys)).stream()
        .filter(line -> line.startsWith("Memory"))
        .mapToLong(line -> Long.parseLong(line.replaceFirst("\\D+(\\d+).*", "$1")))
        .sum();
  }
}
