package glad.api.head;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Head}, configured by the record {@code C}. */
public interface HeadProvider<C extends Record> extends Provider<C, Head> {
  @Override
  default Kind kind() {
    return Kind.HEAD;
  }
}
