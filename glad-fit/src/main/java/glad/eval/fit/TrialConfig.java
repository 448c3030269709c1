package glad.eval.fit;

import glad.runtime.io.Json;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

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

  /** This trial's head and first parts, with another's parts from this index on. */
  TrialConfig withPartsFrom(int first, TrialConfig other) {
    ObjectNode tuned = Json.object();
    Predicate<String> later =
        path -> path.startsWith("arm/of/") && Integer.parseInt(path.split("/", -1)[2]) >= first;
    Json.parse(parameters).properties().stream()
        .filter(each -> !later.test(each.getKey()))
        .forEach(each -> tuned.set(each.getKey(), each.getValue()));
    Json.parse(other.parameters).properties().stream()
        .filter(each -> later.test(each.getKey()))
        .forEach(each -> tuned.set(each.getKey(), each.getValue()));
    return new TrialConfig(
        learner,
        Stream.concat(parts.stream().limit(first), other.parts.stream().skip(first)).toList(),
        head,
        Json.canonical(tuned));
  }
}
