package glad.api.execute;

import java.util.function.Consumer;

/** Independent, single-threaded tasks. Cells that share an encoder fit are in one task. */
public interface Job {
  /** The number of tasks; the longest tend to come first. */
  int size();

  /** Runs one task, emitting a result for each cell as it finishes. Safe from many threads. */
  void run(int task, Consumer<byte[]> results);

  /** The study and its data as bytes, from which another JVM can rebuild this job. */
  byte[] portable();
}
