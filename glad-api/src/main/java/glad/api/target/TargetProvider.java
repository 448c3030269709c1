package glad.api.target;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Target}, configured by the record {@code C}. */
public interface TargetProvider<C extends Record> extends Provider<C, Target> {
  @Override
  default Kind kind() {
    return Kind.TARGET;
  }
}
