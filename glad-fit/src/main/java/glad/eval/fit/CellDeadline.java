package glad.eval.fit;

import glad.runtime.io.ProcessExit;
import java.math.BigDecimal;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Times one cell's calls to its components. Each runs on another thread, which is given up if it
 * takes too long or tries to end the JVM. Java cannot stop a thread safely, so one that ignores its
 * interrupt runs on until the process ends, and nothing that it makes is used.
 */
public final class CellDeadline {

  /**
   * A pool also clears the interrupt that a component may leave behind. Each caller has its own,
   * since the system wakes a thread on the core where it last ran, and would else queue it there
   * while the caller's core stood idle.
   */
  private static final ThreadLocal<ExecutorService> CALLS =
      ThreadLocal.withInitial(
          () ->
              new ThreadPoolExecutor(
                  0,
                  Integer.MAX_VALUE,
                  2,
                  TimeUnit.SECONDS,
                  new SynchronousQueue<>(),
                  ProcessExit.Expendable::new));

  private static final Set<Thread> GIVEN_UP = ConcurrentHashMap.newKeySet();
  private static final long LOOK_MILLIS = 50;

  /** A cell is first named after this many seconds, and again whenever its time has doubled. */
  private static final double LONG_SECONDS = 15;

  private final double limit;
  private final ObjDoubleConsumer<String> runsLong;
  private double spent;
  private double nextNotice = LONG_SECONDS;
  private volatile @Nullable String end;

  /**
   * Starts with no time spent.
   *
   * @param seconds what the cell may take; infinite for no limit
   * @param runsLong hears now and then which component is running, and the cell's seconds so far
   */
  public CellDeadline(double seconds, ObjDoubleConsumer<String> runsLong) {
    this.limit = seconds;
    this.runsLong = runsLong;
  }

  /** Makes one of the cell's calls to a component. */
  <T> T call(String component, Supplier<T> work) {
    String ended = end;
    if (ended != null) {
      throw ComponentFailure.ofThisCell(ended);
    }
    try {
      return await(component, new Call<>(work));
    } catch (ComponentFailure failure) {
      if (failure.endsCell()) {
        end = failure.getMessage();
      }
      throw failure;
    }
  }

  /**
   * Other cells may need this same call, so it is given up only once it has taken a whole cell's
   * time by itself. If less puts the cell past its limit, the cell's next call is refused.
   */
  private <T> T await(String component, Call<T> call) {
    long last = System.nanoTime();
    double taken = 0;
    Future<T> result = CALLS.get().submit(call);
    try {
      while (true) {
        try {
          return result.get(LOOK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillRunning) {
          if (call.thread != null && ProcessExit.wasCalledBy(call.thread)) {
            throw giveUp(call, result, component + ": called System.exit");
          }
          if (taken > limit) {
            throw giveUp(call, result, outlasted(component));
          }
        } finally {
          long now = System.nanoTime();
          double seconds = (now - last) / 1e9 * shareOfCores();
          last = now;
          taken += seconds;
          charge(component, seconds);
        }
      }
    } catch (ExecutionException e) {
      throw ComponentFailure.of(component, e.getCause() == null ? e : e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw giveUp(call, result, component + ": interrupted");
    }
  }

  private synchronized void charge(String component, double seconds) {
    spent += seconds;
    if (spent >= nextNotice) {
      nextNotice = 2 * spent;
      runsLong.accept(component, spent);
    }
    if (spent > limit && end == null) {
      end = outlasted(component);
    }
  }

  private static ComponentFailure giveUp(Call<?> call, Future<?> result, String reason) {
    if (result.cancel(true) && call.thread != null) {
      GIVEN_UP.add(call.thread);
    }
    return ComponentFailure.ofEveryUser(reason);
  }

  private String outlasted(String component) {
    return "%s: the cell outlasted budget.seconds (%s)"
        .formatted(component, BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString());
  }

  /** Threads that were given up and still spin must not use up the time of other cells. */
  private static double shareOfCores() {
    if (GIVEN_UP.isEmpty()) {
      return 1;
    }
    GIVEN_UP.removeIf(thread -> !thread.isAlive());
    double cores = Runtime.getRuntime().availableProcessors();
    return cores
        / (cores + GIVEN_UP.stream().filter(t -> t.getState() == Thread.State.RUNNABLE).count());
  }

  private static final class Call<T> implements Callable<T> {
    private final Supplier<T> work;
    private final ClassLoader loader = Thread.currentThread().getContextClassLoader();
    volatile @Nullable Thread thread;

    Call(Supplier<T> work) {
      this.work = work;
    }

    @Override
    public T call() {
      Thread own = Thread.currentThread();
      own.setContextClassLoader(loader);
      thread = own;

      try {
        return work.get();
      } finally {

        GIVEN_UP.remove(own);
      }
    }
  }
}
