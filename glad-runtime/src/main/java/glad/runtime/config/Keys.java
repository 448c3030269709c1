package glad.runtime.config;

import glad.api.ConfigException;
import glad.api.InputFile;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Marks a record of {@link glad.api.Setting}s, and those within it, as the host's own keys. They
 * bind as a component's settings do, except that none can be searched, null means left out, text
 * cannot be blank, and a lone item other than a number counts as a list of one.
 */
public interface Keys {
  /** The key that a value fills when it stands in the place of the whole object. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Shorthand {}

  /** The JSON Schema of a key, or of each item, that its reader checks, such as a JsonNode. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Shape {
    String value();
  }

  /** Binds an object. A mistaken key is noted and takes its default; without one, it is thrown. */
  static <T extends Keys> T bind(Class<T> type, JsonNode json, String path, Mistakes mistakes) {
    Registry none = new Registry(List.of());
    Form form = Form.of(type, List.of());
    JsonNode resolved = new Resolver(none, false, false, mistakes).keys(form, json, path);
    Function<String, InputFile> files =
        name -> {
          throw new IllegalStateException("a key names a file as text, for Catalog.file");
        };
    return type.cast(new Binder(none, files).record(form, resolved, path));
  }

  static ObjectNode schema(Class<? extends Keys> type) {
    return Schema.object(Form.of(type, List.of()));
  }

  /** Each key's type, meaning and default, for people. */
  static String help(Class<? extends Keys> type) {
    return Help.settings(Form.of(type, List.of()));
  }

  /** The name, if it is valid. */
  static String oneOf(String name, List<String> valid, String path) {
    if (!valid.contains(name)) {
      throw new ConfigException(
          path,
          "cannot be \"" + Words.shorten(name) + "\". " + Words.choices(name, "choices", valid));
    }
    return name;
  }
}
