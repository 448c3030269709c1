package glad.api.read;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Reader}, configured by the record {@code C}. */
public interface ReaderProvider<C extends Record> extends Provider<C, Reader> {
  @Override
  default Kind kind() {
    return Kind.READER;
  }
}
