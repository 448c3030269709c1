package glad.api.execute;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Executor}, configured by the record {@code C}. */
public interface ExecutorProvider<C extends Record> extends Provider<C, Executor> {
  @Override
  default Kind kind() {
    return Kind.EXECUTOR;
  }
}
