package glad.runtime.io;

import java.io.IOException;

/** A consumer that may fail to read or write. */
@FunctionalInterface
public interface IoConsumer<T> {
  void accept(T value) throws IOException;
}
