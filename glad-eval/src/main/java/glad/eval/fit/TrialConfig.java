package glad.eval.fit;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One trial: an arm and a head with every setting decided.
 *
 * @param parameters the tuned settings, as a JSON object keyed by path
 */
public record TrialConfig(
    Learner learner, List<JsonNode> parts, @Nullable JsonNode head, String parameters) {

  /** The encoders that feed each of the config's heads. */
  public List<List<JsonNode>> branches() {
    return learner.branches(parts);
  }

  public JsonNode requireHead() {
    return Objects.requireNonNull(head);
  }

  public Readout readout() {
    return learner.readout().orElseThrow();
  }
}
