package glad.eval.cores;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Items that the caller takes in order. One helper stands by for an idle core; on getting it, it
 * calls up the next helper and takes items too.
 */
final class Loop {
  private final Crew crew;
  private final int count;
  private final IntConsumer work;
  private final long[] borrowedNanos;
  private final AtomicInteger next = new AtomicInteger();
  private final Signal signal = new Signal();
  private int helping;
  private long helpersNanos;
  private int failedItem = Integer.MAX_VALUE;
  private @Nullable Throwable failure;

  /** The helpers' processor time is added to {@code borrowedNanos[0]}. */
  Loop(Crew crew, int count, IntConsumer work, long[] borrowedNanos) {
    this.crew = crew;
    this.count = count;
    this.work = work;
    this.borrowedNanos = borrowedNanos;
  }

  void run() {
    callUpHelper();
    takeItems();
    crew.addSpare(1);
    signal.await(() -> helping == 0, () -> true);
    crew.addSpare(-1);
    borrowedNanos[0] += helpersNanos;
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw failure instanceof RuntimeException known ? known : new IllegalStateException(failure);
    }
  }

  private void callUpHelper() {
    Thread helper = new Thread(this::help, "glad-helper");
    helper.setDaemon(true);
    helper.start();
  }

  private void help() {
    if (!crew.take(() -> next.get() < count)) {
      return;
    }
    long start = Cores.cpuNanos();
    signal.change(() -> helping++);
    try {
      callUpHelper();
      takeItems();
    } finally {
      long nanos = Cores.cpuNanos() - start;
      crew.addSpare(1);
      signal.change(
          () -> {
            helpersNanos += nanos;
            helping--;
          });
    }
  }

  private void takeItems() {
    for (int item = next.getAndIncrement(); item < count; item = next.getAndIncrement()) {
      try {
        work.accept(item);
      } catch (Throwable thrown) {
        next.set(count);
        fail(item, thrown);
      }
    }
  }

  private void fail(int item, Throwable thrown) {
    signal.change(
        () -> {
          if (item < failedItem) {
            failedItem = item;
            failure = thrown;
          }
        });
  }
}
