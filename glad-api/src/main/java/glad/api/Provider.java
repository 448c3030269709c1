package glad.api;

/**
 * Supplies one named component. This is the service that a plugin declares, with {@code provides}
 * and in {@code META-INF/services/glad.api.Provider}; implement the sub-interface of your kind.
 *
 * @param <C> a public record, each of whose components has a {@link Setting}
 * @param <T> the component's interface
 */
public interface Provider<C extends Record, T> {
  Kind kind();

  /** The name in study files: lower case, with hyphens. */
  String name();

  /** One line for {@code glad plugins}. */
  String description();

  Class<C> configType();

  /** Builds an immutable, unfitted component. It is cheap and reads no data. */
  T create(C config);
}
