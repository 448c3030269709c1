package glad.spark;

import glad.api.NamedProvider;
import glad.api.execute.Executor;
import glad.api.execute.ExecutorProvider;

/** Runs tasks on the Spark cluster that started this JVM. */
public final class SparkProvider extends NamedProvider<SparkProvider.Config>
    implements ExecutorProvider<SparkProvider.Config> {
  /** Spark's own options, given to {@code spark-submit}, say all that there is to say. */
  public record Config() {}

  public SparkProvider() {
    super("spark", Config.class, "Runs each task on Apache Spark; start it with spark-submit.");
  }

  @Override
  public Executor create(Config config) {
    return new SparkExecutor();
  }
}
