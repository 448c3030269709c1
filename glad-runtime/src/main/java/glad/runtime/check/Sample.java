package glad.runtime.check;

import glad.api.InputException;
import glad.runtime.Json;
import java.nio.file.Path;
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

  static Sample of(JsonNode settings) {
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
