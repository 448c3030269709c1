package glad.eval.fit;

import glad.runtime.io.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One entry of a study's {@code arms}.
 *
 * @param parts its resolved encoders, or its one forecaster; they may hold search expressions
 * @param trusted whether the study vouches for its outside inputs, however much they know
 */
public record Arm(String name, Learner learner, List<JsonNode> parts, boolean trusted) {

  public static final String FUSED = "fused";
  public static final String TRUSTED = "trusted";

  public Arm(String name, Learner learner, List<JsonNode> parts) {
    this(name, learner, parts, false);
  }

  /** The provider's name, {@code fused}, or its own name if it has no parts. */
  public String type() {
    return toJson().path("type").asString(FUSED);
  }

  /** The arm as a study would state it in full. */
  public JsonNode toJson() {
    return trusted ? ((ObjectNode) components()).deepCopy().put(TRUSTED, true) : components();
  }

  private JsonNode components() {
    if (learner.supplied().isPresent()) {
      return learner.supplied().get();
    }
    if (parts.size() == 1) {
      return parts.get(0);
    }
    ObjectNode json = Json.object().put("type", parts.isEmpty() ? name : FUSED);
    if (!parts.isEmpty()) {
      json.put("mode", learner.name()).putArray("of").addAll(parts);
    }
    return json;
  }
}
