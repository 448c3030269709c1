package glad.eval.fit;

import com.github.benmanes.caffeine.cache.Caffeine;
import glad.eval.cores.Cores;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one cache: results of pure work by key, each computed once however many threads ask. A
 * component's failure is a result too. A bounded memo may forget one, and then computes it again.
 */
public final class Memo {
  private final ConcurrentMap<Record, Entry> entries;

  /** Keeps everything. */
  public Memo() {
    this(new ConcurrentHashMap<>());
  }

  private Memo(ConcurrentMap<Record, Entry> entries) {
    this.entries = entries;
  }

  public static Memo ofAtMost(int results) {
    return bounded(Caffeine.newBuilder().maximumSize(results));
  }

  /** Keeps results until the heap is needed for something else. */
  public static Memo whileThereIsRoom() {
    return bounded(Caffeine.newBuilder().softValues());
  }

  private static Memo bounded(Caffeine<Object, Object> limit) {
    return new Memo(limit.executor(Runnable::run).<Record, Entry>build().asMap());
  }

  /** The result under this key, computed now if it is not known. */
  public <T> T get(Record key, Class<T> type, Supplier<T> work) {
    return type.cast(entries.computeIfAbsent(key, absent -> new Entry()).get(work));
  }

  public boolean knows(Record key) {
    Entry entry = entries.get(key);
    return entry != null && entry.done;
  }

  /** The work runs outside the map's own lock, since it is long and asks for other results. */
  private static final class Entry {
    private final Lock lock = new ReentrantLock();
    private @Nullable Object value;
    private @Nullable ComponentFailure failure;
    private volatile boolean done;

    Object get(Supplier<?> work) {
      if (!done) {
        Cores.acquire(lock);
        try {
          compute(work);
        } finally {
          lock.unlock();
        }
      }
      if (failure != null) {
        throw failure;
      }
      return Objects.requireNonNull(value);
    }

    private void compute(Supplier<?> work) {
      try {
        value = done ? value : work.get();
      } catch (ComponentFailure e) {
        if (!e.holdsForOthers()) {
          throw e;
        }
        failure = e;
      }
      done = true;
    }
  }
}
