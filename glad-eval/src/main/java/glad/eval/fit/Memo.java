package glad.eval.fit;

import glad.eval.cores.Cores;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Results of pure work, each computed once however many threads ask, failures included. */
public final class Memo {
  private final Map<String, Entry> entries = new ConcurrentHashMap<>();

  /** One piece of work and what it cost. */
  static final class Entry {
    private final Lock lock = new ReentrantLock();
    private @Nullable Object value;
    private @Nullable ComponentFailure failure;
    private volatile long nanos;
    private volatile boolean done;

    <T> T get(Class<T> type, Supplier<T> work) {
      if (!done) {
        compute(work);
      }
      if (failure != null) {
        throw failure;
      }
      return type.cast(Objects.requireNonNull(value));
    }

    private void compute(Supplier<?> work) {
      if (!lock.tryLock()) {
        Cores.waiting(lock::lock);
      }
      try {
        if (!done) {
          long start = Cores.cpuNanos();
          try {
            value = work.get();
          } catch (ComponentFailure e) {
            if (!e.holdsForOthers()) {
              throw e;
            }
            failure = e;
          }
          nanos = Cores.cpuNanos() - start;
          done = true;
        }
      } finally {
        lock.unlock();
      }
    }

    boolean isDone() {
      return done;
    }

    long nanos() {
      return nanos;
    }
  }

  Entry entry(String key) {
    return entries.computeIfAbsent(key, k -> new Entry());
  }

  /** The result under this key, computed now if this is the first request. */
  public <T> T get(String key, Class<T> type, Supplier<T> work) {
    return entry(key).get(type, work);
  }
}
