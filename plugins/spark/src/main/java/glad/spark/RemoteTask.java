package glad.spark;

import glad.api.execute.Job;
import glad.eval.Glad;
import glad.runtime.Catalog;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;

/** What runs on a Spark executor. The data arrive, and the job is rebuilt, once per process. */
record RemoteTask(Broadcast<byte[]> portable)
    implements Function1<Iterator<Integer>, byte[][]>, Serializable {

  private static long restoredId;
  private static @Nullable Job restored;

  @Override
  public byte[][] apply(Iterator<Integer> tasks) {
    Job job = job(portable);
    List<byte[]> results = new ArrayList<>();
    while (tasks.hasNext()) {
      job.run(tasks.next(), results::add);
    }
    return results.toArray(byte[][]::new);
  }

  /** With every provider among the jars that {@code spark-submit} was given. */
  static Glad glad() {
    return new Glad(Catalog.of(Thread.currentThread().getContextClassLoader()));
  }

  private static synchronized Job job(Broadcast<byte[]> portable) {
    if (restored == null || restoredId != portable.id()) {
      restored = glad().restoreJob(portable.value());
      restoredId = portable.id();
    }
    return restored;
  }
}
