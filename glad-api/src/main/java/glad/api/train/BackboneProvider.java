package glad.api.train;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Backbone}, configured by the record {@code C}. */
public interface BackboneProvider<C extends Record> extends Provider<C, Backbone> {
  @Override
  default Kind kind() {
    return Kind.BACKBONE;
  }
}
