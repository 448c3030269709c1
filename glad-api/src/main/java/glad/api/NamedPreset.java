package glad.api;

/** An optional base for a {@link Preset}, which leaves only {@link #json} to write. */
public abstract class NamedPreset implements Preset {
  private final Kind kind;
  private final String name;
  private final String description;

  protected NamedPreset(Kind kind, String name, String description) {
    this.kind = kind;
    this.name = name;
    this.description = description;
  }

  @Override
  public final Kind kind() {
    return kind;
  }

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String description() {
    return description;
  }
}
