package glad.eval.cores;

import glad.api.execute.IdleCores;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Loops on a run's {@link ForkJoinPool}. Outside {@link #calling}, as on a Spark executor, they are
 * plain loops. They nest freely, and throw what the plain loop would: the failure of the earliest
 * item. A worker that waits on a {@link CompletableFuture} lends its core meanwhile.
 */
public final class Cores {
  private Cores() {}

  /** A type of its own, so that loops never take over a pool that belongs to our caller. */
  private static final class Pool extends ForkJoinPool {
    private static final int MOST_SPARE_THREADS = 256;

    Pool(int threads, ClassLoader loader) {
      super(
          threads,
          pool -> worker(pool, loader),
          null,
          false,
          0,
          threads + MOST_SPARE_THREADS,
          threads,
          full -> true,
          1,
          TimeUnit.MINUTES);
    }

    private static ForkJoinWorkerThread worker(ForkJoinPool pool, ClassLoader loader) {
      ForkJoinWorkerThread worker = defaultForkJoinWorkerThreadFactory.newThread(pool);
      worker.setContextClassLoader(loader);
      return worker;
    }
  }

  /** Runs work whose loops share this many cores. */
  public static <T> T calling(int threads, Supplier<T> work) {
    if (threads == 1) {
      return work.get();
    }
    Pool pool = new Pool(threads, Thread.currentThread().getContextClassLoader());
    try {
      return CompletableFuture.supplyAsync(work, pool).join();
    } catch (CompletionException e) {
      throw unchecked(Objects.requireNonNullElse(e.getCause(), e));
    } finally {
      pool.shutdown();
    }
  }

  /** The most threads that may work on a loop here. */
  public static int threads() {
    return ForkJoinTask.getPool() instanceof Pool pool ? pool.getParallelism() : 1;
  }

  /**
   * The cores of this thread's run, to be passed to a thread outside it. A call that was given up,
   * and so interrupted, gets no more of them.
   */
  public static IdleCores idle() {
    if (!(ForkJoinTask.getPool() instanceof Pool pool)) {
      return IdleCores.NONE;
    }
    return (count, work) -> {
      if (count < 2 || pool.isShutdown() || Thread.currentThread().isInterrupted()) {
        IdleCores.NONE.forEach(count, work);
      } else {
        new Loop(pool, count, work).run();
      }
    };
  }

  /** Takes a lock, and lends this thread's core while another holds it. */
  public static void acquire(Lock lock) {
    try {
      ForkJoinPool.managedBlock(
          new ForkJoinPool.ManagedBlocker() {
            @Override
            public boolean block() {
              lock.lock();
              return true;
            }

            @Override
            public boolean isReleasable() {
              return lock.tryLock();
            }
          });
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      lock.lock();
    }
  }

  public static void forEach(int count, IntConsumer work) {
    idle().forEach(count, work);
  }

  /** As {@link #calling}, for work without a result. */
  public static void using(int threads, Runnable work) {
    calling(
        threads,
        () -> {
          work.run();
          return true;
        });
  }

  public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
    List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
    forEach(items.size(), i -> results.set(i, work.apply(items.get(i))));
    return results;
  }

  /** Runs a chore, and gets a result beside it if a core is idle, or else after it. */
  public static <T> T beside(Runnable chore, Supplier<T> work) {
    List<T> result = new ArrayList<>();
    List<Runnable> both = List.of(chore, () -> result.add(work.get()));
    forEach(both.size(), index -> both.get(index).run());
    return result.get(0);
  }

  /** Makes items on any core and uses them one at a time, in order. Each core holds at most one. */
  public static <T> void inOrder(int count, IntFunction<T> make, Consumer<T> use) {
    List<CompletableFuture<Boolean>> passed =
        Stream.generate(CompletableFuture<Boolean>::new).limit(count).toList();
    forEach(
        count,
        item -> {
          boolean used = false;
          try {
            T made = make.apply(item);
            if (item == 0 || passed.get(item - 1).join()) {
              use.accept(made);
              used = true;
            }
          } finally {
            passed.get(item).complete(used);
          }
        });
  }

  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException known ? known : new IllegalStateException(failure);
  }
}
