package glad.api.encode;

import glad.api.Kind;
import glad.api.Provider;

/** Supplies a named {@link Encoder}, configured by the record {@code C}. */
public interface EncoderProvider<C extends Record> extends Provider<C, Encoder> {
  @Override
  default Kind kind() {
    return Kind.ENCODER;
  }
}
