package glad.api.execute;

import glad.api.Component;
import glad.api.Kind;
import java.util.function.Consumer;

/** Decides where a study's tasks run. It cannot change their results. */
@Component(Kind.EXECUTOR)
public interface Executor {
  /**
   * Runs every task at least once and returns when all have finished.
   *
   * @param results takes each result that a task emits, from any thread of this JVM; the same
   *     result twice is harmless
   */
  void execute(Job job, Consumer<byte[]> results);
}
