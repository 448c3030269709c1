package glad.eval.design;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One trial: an arm and a head with every setting decided.
 *
 * @param parameters the tuned settings, as a JSON object keyed by path
 */
public record Recipe(
    Arm.Mode mode, List<JsonNode> parts, @Nullable JsonNode head, String parameters) {

  /** The encoders that feed each of the recipe's heads. */
  public List<List<JsonNode>> branches() {
    return switch (mode) {
      case CONCAT -> List.of(parts);
      case STACK -> parts.stream().map(List::of).toList();
      case PRIOR, FORECAST -> List.of();
    };
  }
}
