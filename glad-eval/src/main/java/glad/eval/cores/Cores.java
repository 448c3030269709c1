package glad.eval.cores;

import glad.api.execute.IdleCores;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Loops that idle cores join. Outside {@link #using}, as on a Spark executor, they are plain loops.
 * They nest freely, and throw what the plain loop would: the failure of the earliest item.
 */
public final class Cores {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final InheritableThreadLocal<@Nullable Crew> CREW = new InheritableThreadLocal<>();
  private static final ThreadLocal<long[]> BORROWED = ThreadLocal.withInitial(() -> new long[1]);

  private Cores() {}

  /** Runs work whose loops, and those of the threads that it starts, share this many cores. */
  public static <T> T calling(int threads, Supplier<T> work) {
    Crew outer = CREW.get();
    CREW.set(threads > 1 ? new Crew(threads) : null);
    try {
      return work.get();
    } finally {
      CREW.set(outer);
    }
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

  /** Runs work on a thread that the caller started, which takes up a core meanwhile. */
  public static void working(Runnable work) {
    withSpare(-1, work);
  }

  /** Runs a wait for another thread, and lends this one's core meanwhile. */
  public static void waiting(Runnable wait) {
    withSpare(1, wait);
  }

  private static void withSpare(int change, Runnable body) {
    Crew crew = CREW.get();
    if (crew == null) {
      body.run();
      return;
    }
    crew.addSpare(change);
    try {
      body.run();
    } finally {
      crew.addSpare(-change);
    }
  }

  /** The most threads that may work on a loop here. */
  public static int threads() {
    Crew crew = CREW.get();
    return crew == null ? 1 : crew.size();
  }

  /**
   * These loops, for a component whose call runs on a thread that belongs to no run. A call that
   * was given up, and so interrupted, gets no more cores.
   */
  public static IdleCores.Lender lender() {
    Crew crew = CREW.get();
    return (count, work) ->
        forEach(Thread.currentThread().isInterrupted() ? null : crew, count, work);
  }

  public static void forEach(int count, IntConsumer work) {
    forEach(CREW.get(), count, work);
  }

  private static void forEach(@Nullable Crew crew, int count, IntConsumer work) {
    if (crew == null || count < 2) {
      for (int item = 0; item < count; item++) {
        work.accept(item);
      }
    } else {
      new Loop(crew, count, work, BORROWED.get()).run();
    }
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
    Turns turns = new Turns();
    forEach(
        count,
        item -> {
          boolean used = false;
          try {
            T made = make.apply(item);
            if (turns.await(item)) {
              use.accept(made);
              used = true;
            }
          } finally {
            turns.end(item, used);
          }
        });
  }

  /** Counts another thread's processor time as this one's. */
  public static void borrow(long nanos) {
    BORROWED.get()[0] += nanos;
  }

  /** The processor time that this thread has used, with that of the helpers of its loops. */
  public static long cpuNanos() {
    return BORROWED.get()[0]
        + (THREADS.isCurrentThreadCpuTimeSupported()
            ? THREADS.getCurrentThreadCpuTime()
            : System.nanoTime());
  }
}
