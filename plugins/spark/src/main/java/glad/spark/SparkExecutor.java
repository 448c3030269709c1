package glad.spark;

import glad.api.InputException;
import glad.api.execute.Executor;
import glad.api.execute.Job;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Function2;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** One Spark task per task of the job. The driver stores each result as it arrives. */
final class SparkExecutor implements Executor {

  /** The running context, or a new one from the options of {@code spark-submit}. */
  private static JavaSparkContext context() {
    SparkConf conf =
        new SparkConf()
            .setIfMissing("spark.app.name", "glad")
            // Results go to disk one by one, so their total needs no limit.
            .setIfMissing("spark.driver.maxResultSize", "0");
    return JavaSparkContext.fromSparkContext(SparkContext.getOrCreate(conf));
  }

  @Override
  public void execute(Job job, Consumer<byte[]> results) {
    JavaSparkContext spark = context();
    Broadcast<byte[]> portable = spark.broadcast(job.portable());
    Function2<Object, byte[][], BoxedUnit> store =
        (task, cells) -> {
          for (byte[] cell : cells) {
            results.accept(cell);
          }
          return BoxedUnit.UNIT;
        };
    try {
      spark
          .sc()
          .runJob(
              spark.parallelize(IntStream.range(0, job.size()).boxed().toList(), job.size()).rdd(),
              new RemoteTask(portable),
              store,
              ClassTag.apply(byte[][].class));
    } catch (Exception e) { // Scala throws the checked SparkException without declaring it.
      throw explained(e);
    } finally {
      portable.destroy();
    }
  }

  private static InputException explained(Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof InputException ours) {
        return ours;
      }
    }
    String reason = failure instanceof SparkException ? failure.getMessage() : failure.toString();
    return new InputException(
        "Spark could not finish the study; finished cells are kept. "
            + String.valueOf(reason).lines().findFirst().orElse(""),
        failure);
  }
}
