package glad.eval;

import glad.api.InputException;
import glad.api.execute.Executor;
import org.jspecify.annotations.Nullable;

/**
 * How a job is run. None of this can change its results.
 *
 * @param command how to repeat the run, for the report
 * @param executor runs the tasks instead of this JVM's threads or the study's own executor
 */
public record RunOptions(
    int threads, Progress progress, String command, @Nullable Executor executor) {

  public RunOptions {
    if (threads < 1) {
      throw new InputException("threads must be at least 1, got " + threads);
    }
  }

  /** Every core, in silence. */
  public static RunOptions defaults() {
    return new RunOptions(Runtime.getRuntime().availableProcessors(), Progress.SILENT, "", null);
  }

  public RunOptions withThreads(int count) {
    return new RunOptions(count, progress, command, executor);
  }

  public RunOptions withProgress(Progress listener) {
    return new RunOptions(threads, listener, command, executor);
  }

  public RunOptions withCommand(String line) {
    return new RunOptions(threads, progress, line, executor);
  }

  public RunOptions withExecutor(Executor where) {
    return new RunOptions(threads, progress, command, where);
  }
}
