package glad.api.execute;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Those of a run's cores that are idle, which an encoder's fit finds in its training set. Its
 * result must not depend on which thread takes an item.
 *
 * <p>Experimental: it may change in a later release.
 */
public interface IdleCores {
  /** A plain loop. */
  IdleCores NONE = (count, work) -> IntStream.range(0, count).forEach(work);

  /** Works on the items from 0 to {@code count}, exclusive, and throws the earliest's failure. */
  void forEach(int count, IntConsumer work);
}
