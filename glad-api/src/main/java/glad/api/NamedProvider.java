package glad.api;

/**
 * An optional base for a {@link Provider}: it takes the name, the description and the configuration
 * type in its constructor, which leaves only {@code create} to write.
 */
public abstract class NamedProvider<C extends Record> {
  private final String name;
  private final Class<C> configType;
  private final String description;

  protected NamedProvider(String name, Class<C> configType, String description) {
    this.name = name;
    this.configType = configType;
    this.description = description;
  }

  public final String name() {
    return name;
  }

  public final String description() {
    return description;
  }

  public final Class<C> configType() {
    return configType;
  }
}
