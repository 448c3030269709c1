package glad.eval.fit;

import glad.api.Kind;
import glad.api.execute.IdleCores;
import glad.eval.cores.Cores;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * How some work calls its components: under a cell's deadline if it has one, and with a count of
 * the processor time that they take. It is passed to whatever makes such a call.
 */
public final class Calls {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final @Nullable CellDeadline deadline;
  private final LongAdder nanos = new LongAdder();

  private Calls(@Nullable CellDeadline deadline) {
    this.deadline = deadline;
  }

  /** On the caller's own thread, with no limit. */
  public static Calls direct() {
    return new Calls(null);
  }

  public static Calls within(CellDeadline deadline) {
    return new Calls(deadline);
  }

  /** Under the same deadline, with a count of its own. */
  public Calls fork() {
    return new Calls(deadline);
  }

  /** Runs a component's code, putting its name on whatever goes wrong there. */
  public <T> T guard(Kind kind, JsonNode config, Supplier<T> work) {
    return guard(ComponentFailure.name(kind, config), work);
  }

  public <T> T guard(String component, Supplier<T> work) {
    Supplier<T> counted = () -> counted(work);
    return ComponentFailure.guard(
        component, deadline == null ? counted : () -> deadline.call(component, counted));
  }

  /** The run's idle cores for a component, whose helpers' time counts too. */
  IdleCores idleCores() {
    IdleCores idle = Cores.idle();
    return (count, work) -> {
      Thread caller = Thread.currentThread();
      idle.forEach(
          count,
          item -> {
            long start = threadNanos();
            work.accept(item);
            nanos.add(Thread.currentThread().equals(caller) ? 0 : threadNanos() - start);
          });
    };
  }

  /** The processor time of its calls so far. */
  public long cpuNanos() {
    return nanos.sum();
  }

  private <T> T counted(Supplier<T> work) {
    long start = threadNanos();
    try {
      return work.get();
    } finally {
      nanos.add(threadNanos() - start);
    }
  }

  private static long threadNanos() {
    return THREADS.isCurrentThreadCpuTimeSupported()
        ? THREADS.getCurrentThreadCpuTime()
        : System.nanoTime();
  }
}
