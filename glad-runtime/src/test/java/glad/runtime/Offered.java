package glad.runtime;

import glad.api.Kind;
import glad.api.Provider;
import java.util.function.Function;

/** A provider made in place. */
public record Offered<C extends Record, T>(
    Kind kind, String name, Class<C> configType, Function<C, T> factory) implements Provider<C, T> {

  /** No settings. */
  public record None() {}

  @Override
  public String description() {
    return "About " + name;
  }

  @Override
  public T create(C config) {
    return factory.apply(config);
  }
}
