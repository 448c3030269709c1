package glad.eval.run;

import glad.api.execute.Executor;
import glad.api.execute.Job;
import glad.eval.cores.Cores;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Runs one task per thread, in this JVM. A thread with no task left helps the others. */
public record ThreadExecutor(int threads) implements Executor {

  @Override
  public void execute(Job job, Consumer<byte[]> results) {
    forEach(job.size(), task -> job.run(task, results));
  }

  /** Runs tasks in order. After one throws, those under way finish and no more start. */
  public void forEach(int tasks, IntConsumer run) {
    Cores.using(threads, () -> Cores.waiting(() -> runAll(tasks, run)));
  }

  private void runAll(int tasks, IntConsumer run) {
    AtomicInteger next = new AtomicInteger();
    Runnable worker =
        () -> {
          try {
            for (int task = next.getAndIncrement(); task < tasks; task = next.getAndIncrement()) {
              run.accept(task);
            }
          } finally {
            next.set(tasks);
          }
        };
    List<CompletableFuture<Void>> workers = new ArrayList<>();
    for (int i = 0; i < Math.min(threads, tasks); i++) {
      String name = "glad-worker-" + i;
      workers.add(
          CompletableFuture.runAsync(
              () -> Cores.working(worker), work -> new Thread(work, name).start()));
    }
    try {
      CompletableFuture.allOf(workers.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
