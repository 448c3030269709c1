package glad.spark;

import glad.api.execute.Executor;
import glad.api.execute.ExecutorProvider;

/** Runs tasks on the Spark cluster that started this JVM. */
public final class SparkProvider implements ExecutorProvider<SparkProvider.Config> {
  /** Spark's own options, given to {@code spark-submit}, say all that there is to say. */
  public record Config() {}

  @Override
  public String name() {
    return "spark";
  }

  @Override
  public String description() {
    return "Runs each task on Apache Spark; start it with spark-submit.";
  }

  @Override
  public Class<Config> configType() {
    return Config.class;
  }

  @Override
  public Executor create(Config config) {
    return new SparkExecutor();
  }
}
