package glad.eval.run;

import glad.api.execute.Executor;
import glad.api.execute.Job;
import glad.eval.cores.Cores;
import java.util.function.Consumer;

/** Runs tasks in order, in this JVM. A thread with no task left helps the others. */
public record ThreadExecutor(int threads) implements Executor {
  @Override
  public void execute(Job job, Consumer<byte[]> results) {
    Cores.using(threads, () -> Cores.forEach(job.size(), task -> job.run(task, results)));
  }
}
