package glad.runtime.check;

import glad.api.InputException;
import glad.api.Kind;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What the checks need to know about a provider beyond its defaults.
 *
 * @param settings those that are required, or that keep a heavy component small
 * @param file something for a reader to read
 * @param stopsGradients whether it detaches values on purpose, as SimSiam does, so that finite
 *     differences cannot agree with its gradient
 */
public record Sample(ObjectNode settings, Optional<Path> file, boolean stopsGradients) {

  /** The provider as it comes. */
  public static Sample defaults() {
    return of("{}");
  }

  /** The provider with the settings of this JSON object. */
  public static Sample of(String settings) {
    return of(Json.parse(settings));
  }

  /**
   * The sample that a provider ships as {@code META-INF/glad/KIND/NAME.json}, with the optional
   * keys {@code settings} and {@code stopsGradients}; the defaults if it ships none.
   */
  public static Sample bundled(Catalog catalog, Kind kind, String name) {
    String file = "META-INF/glad/" + kind.label() + "/" + name + ".json";
    JsonNode json = catalog.bundledJson(kind, name, file).orElseGet(Json::object);
    if (!json.isObject()
        || !List.of("settings", "stopsGradients").containsAll(json.propertyNames())) {
      throw new InputException(file + ": takes only \"settings\" and \"stopsGradients\"");
    }
    Sample sample = json.has("settings") ? of(json.get("settings")) : defaults();
    return json.path("stopsGradients").booleanValue(false) ? sample.stoppingGradients() : sample;
  }

  private static Sample of(JsonNode settings) {
    if (settings instanceof ObjectNode object) {
      return new Sample(object, Optional.empty(), false);
    }
    throw new InputException("a sample's settings must be a JSON object, but are " + settings);
  }

  public Sample reading(Path sampleFile) {
    return new Sample(settings, Optional.of(sampleFile), stopsGradients);
  }

  public Sample stoppingGradients() {
    return new Sample(settings, file, true);
  }
}
