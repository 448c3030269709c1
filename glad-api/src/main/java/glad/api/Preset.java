package glad.api;

/**
 * A named composition of other components, which users can print and edit. Keys that a study sets
 * beside the preset's name replace the preset's own. Declared as a service of its own.
 */
public interface Preset {
  Kind kind();

  String name();

  String description();

  /** A JSON object whose {@code type} names a provider or another preset of the same kind. */
  String json();
}
