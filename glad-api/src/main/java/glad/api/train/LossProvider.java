package glad.api.train;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Loss}, configured by the record {@code C}. */
public interface LossProvider<C extends Record> extends Provider<C, Loss> {
  @Override
  default Kind kind() {
    return Kind.LOSS;
  }
}
