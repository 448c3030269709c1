package glad.runtime.check;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** The one thing that a test provider does wrong, if any. */
final class Fault {
  private final String name;
  private final AtomicInteger calls = new AtomicInteger();
  private final AtomicInteger inside = new AtomicInteger();

  Fault(String name) {
    this.name = name;
  }

  boolean is(String other) {
    return name.equals(other);
  }

  boolean startsWith(String prefix) {
    return name.startsWith(prefix);
  }

  /** {@code wrong} if this is the named fault, else 0. */
  float adds(String other, double wrong) {
    return is(other) ? (float) wrong : 0;
  }

  /** 0, unless the fault is to count calls or to be disturbed by another thread. */
  int drift() {
    return is("counts") ? calls.incrementAndGet() : race();
  }

  int race() {
    if (!is("races")) {
      return 0;
    }
    int others = inside.getAndIncrement();
    LockSupport.parkNanos(200_000);
    inside.decrementAndGet();
    return others;
  }
}
