package glad.api.train;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Augmentation}, configured by the record {@code C}. */
public interface AugmentationProvider<C extends Record> extends Provider<C, Augmentation> {
  @Override
  default Kind kind() {
    return Kind.AUGMENTATION;
  }
}
