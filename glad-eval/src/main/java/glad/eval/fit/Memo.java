package glad.eval.fit;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Results of pure work, each computed once however many threads ask, failures included. */
public final class Memo {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final Map<String, Entry> entries = new ConcurrentHashMap<>();

  /** One piece of work and what it cost. */
  static final class Entry {
    private @Nullable Object value;
    private @Nullable ComponentFailure failure;
    private long nanos;

    synchronized <T> T get(Class<T> type, Supplier<T> work) {
      if (value == null && failure == null) {
        long start = cpuNanos();
        try {
          value = work.get();
        } catch (ComponentFailure e) {
          failure = e;
        }
        nanos = cpuNanos() - start;
      }
      if (failure != null) {
        throw failure;
      }
      return type.cast(Objects.requireNonNull(value));
    }

    synchronized boolean isDone() {
      return value != null || failure != null;
    }

    synchronized long nanos() {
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

  /** The processor time that this thread has used. */
  public static long cpuNanos() {
    return THREADS.isCurrentThreadCpuTimeSupported()
        ? THREADS.getCurrentThreadCpuTime()
        : System.nanoTime();
  }
}
