package glad.api.execute;

import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lets an encoder's fit use those of a run's cores that are idle. Its result must not depend on
 * which thread takes an item.
 *
 * <p>Experimental: it may change in a later release.
 */
public final class IdleCores {
  private static final ThreadLocal<@Nullable Lender> CURRENT = new ThreadLocal<>();

  /** The host's way to run a loop. */
  public interface Lender {
    void forEach(int count, IntConsumer work);
  }

  private IdleCores() {}

  /**
   * Works on the items from 0 to {@code count}, exclusive, and throws the failure of the earliest.
   * Anywhere but on the thread of a fit, it is a plain loop.
   */
  public static void forEach(int count, IntConsumer work) {
    Lender lender = CURRENT.get();
    if (lender == null) {
      IntStream.range(0, count).forEach(work);
    } else {
      lender.forEach(count, work);
    }
  }

  /** For the host: does some work on this thread, with this lender for its loops. */
  public static <T> T lent(Lender lender, Supplier<T> work) {
    Lender outer = CURRENT.get();
    CURRENT.set(lender);
    try {
      return work.get();
    } finally {
      CURRENT.set(outer);
    }
  }
}
