package glad.eval.design;

import glad.api.Kind;
import glad.runtime.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One contender of a study.
 *
 * @param parts its resolved encoders, or its one forecaster; they may hold search expressions
 */
public record Arm(String name, Mode mode, List<JsonNode> parts) {
  public static final String BASE_RATE = "base-rate";
  public static final String LAST_VALUE = "last-value";
  public static final String FUSED = "fused";

  /** How the parts make a prediction. */
  public enum Mode {
    /** No parts: the training rows' class frequencies. */
    PRIOR,
    /** One head on the parts' embeddings side by side; a plain arm has one part. */
    CONCAT,
    /** One head per part, with weighted log probabilities. */
    STACK,
    FORECAST;

    public boolean hasHead() {
      return this == CONCAT || this == STACK;
    }

    public Kind partKind() {
      return this == FORECAST ? Kind.FORECASTER : Kind.ENCODER;
    }
  }

  /** The provider's name, {@code fused} or {@code base-rate}. */
  public String type() {
    return toJson().path("type").asString(FUSED);
  }

  /** The arm as a study would state it in full. */
  public JsonNode toJson() {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    ObjectNode json = Json.object().put("type", parts.isEmpty() ? BASE_RATE : FUSED);
    if (!parts.isEmpty()) {
      json.put("mode", mode == Mode.STACK ? "stack" : "concat").putArray("of").addAll(parts);
    }
    return json;
  }
}
