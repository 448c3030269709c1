package glad.eval.cores;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Items that the caller takes in order, and that idle workers of its pool help with. */
final class Loop {
  private final ForkJoinPool pool;
  private final int count;
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicInteger working = new AtomicInteger(1);
  private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
  private final ConcurrentSkipListMap<Integer, Throwable> failures = new ConcurrentSkipListMap<>();
  private volatile IntConsumer work;

  Loop(ForkJoinPool pool, int count, IntConsumer work) {
    this.pool = pool;
    this.count = count;
    this.work = work;
  }

  /** It never joins a task: a join may start unrelated work under a lock that the caller holds. */
  void run() {
    takeItems(pool.getParallelism() - 1);
    finished.join();
    work = item -> {}; // A helper that is still queued must not keep the work's data alive.
    if (!failures.isEmpty()) {
      throw Cores.unchecked(failures.firstEntry().getValue());
    }
  }

  private void takeItems(int helpersWanted) {
    if (helpersWanted > 0) {
      pool.execute(() -> help(helpersWanted - 1));
    }
    for (int item = next.getAndIncrement(); item < count; item = next.getAndIncrement()) {
      try {
        work.accept(item);
      } catch (Throwable thrown) {
        next.set(count);
        failures.put(item, thrown);
      }
    }
    if (working.decrementAndGet() == 0) {
      finished.complete(true);
    }
  }

  private void help(int helpersWanted) {
    if (next.get() < count) {
      working.incrementAndGet();
      takeItems(helpersWanted);
    }
  }
}
