package glad.eval.design;

import glad.api.ConfigException;
import glad.eval.fit.Arm;
import glad.eval.fit.TrialConfig;
import glad.runtime.io.Json;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Spends a budget on a search space. The trials form a Latin hypercube that depends on the space
 * alone: each setting visits evenly spaced levels, the ends of its range included, in an order of
 * its own. So arms that share a head try the same heads, and no seed or score steers the search.
 */
public final class Trials {
  private static final int DRAWS_PER_TRIAL = 200;

  private static final int FEWEST_FOR_ENDS = 4;

  private Trials() {}

  /** Exactly {@code budget} distinct configs, or a single one if nothing is tunable. */
  public static List<TrialConfig> of(Arm arm, @Nullable JsonNode head, int budget) {
    Map<String, TrialConfig> distinct = new LinkedHashMap<>();
    for (int trial = 0; trial < budget; trial++) {
      int index = trial;
      TrialConfig config = pick(arm, head, path -> level(path, index, budget));
      if (config.parameters().equals("{}")) {
        return List.of(config);
      }
      distinct.putIfAbsent(config.parameters(), config);
    }
    // Short lists of choices make levels coincide; random points fill the budget.
    SplittableRandom random = new SplittableRandom(budget);
    for (int draw = 0; draw < DRAWS_PER_TRIAL * budget && distinct.size() < budget; draw++) {
      TrialConfig config = pick(arm, head, path -> random.nextDouble());
      distinct.putIfAbsent(config.parameters(), config);
    }
    if (distinct.size() < budget) {
      throw new ConfigException(
          "/budget/trials",
          ("is %d, but arm \"%s\" and its head have only %d distinct configurations, so budgets"
                  + " cannot match. Lower it to %d, or add choices.")
              .formatted(budget, arm.name(), distinct.size(), distinct.size()));
    }
    return List.copyOf(distinct.values());
  }

  /**
   * A position from 0 to 1. The order depends on the path alone, so it is the same for every arm.
   */
  private static double level(String path, int trial, int budget) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, budget).boxed().toList());
    Collections.shuffle(order, new Random(path.hashCode()));
    // A handful of trials cannot afford both ends of a range, so they take the middles of its
    // parts.
    return budget < FEWEST_FOR_ENDS
        ? (order.get(trial) + 0.5) / budget
        : order.get(trial) / (budget - 1.0);
  }

  private static TrialConfig pick(
      Arm arm, @Nullable JsonNode head, ToDoubleFunction<String> levels) {
    ObjectNode chosen = Json.object();
    List<JsonNode> parts = new ArrayList<>();
    for (JsonNode part : arm.parts()) {
      String prefix = arm.parts().size() == 1 ? "arm" : "arm/of/" + parts.size();
      parts.add(new Picker(levels, chosen, prefix).decide(part, ""));
    }
    JsonNode pickedHead =
        head == null
            ? null
            : new Picker(path -> levels.applyAsDouble("head" + path), chosen, "head")
                .decide(head, "");
    return new TrialConfig(arm.learner(), List.copyOf(parts), pickedHead, Json.canonical(chosen));
  }

  /** Replaces each search expression by one value, which it notes in {@code chosen}. */
  private record Picker(ToDoubleFunction<String> levels, ObjectNode chosen, String prefix) {
    JsonNode decide(JsonNode node, String path) {
      if (node.size() == 1 && node.path("choice").isArray()) {
        JsonNode choices = node.get("choice");
        int index = (int) (levels.applyAsDouble(path) * choices.size());
        JsonNode value = decide(choices.get(Math.min(index, choices.size() - 1)), path + "/choice");
        chosen.set(prefix + path, value);
        return value;
      }
      if (node.size() == 1 && node.path("logUniform").isArray()) {
        JsonNode value = between(node.get("logUniform"), levels.applyAsDouble(path));
        chosen.set(prefix + path, value);
        return value;
      }
      if (node.isObject()) {
        ObjectNode copy = Json.object();
        for (Map.Entry<String, JsonNode> entry : node.properties()) {
          copy.set(entry.getKey(), decide(entry.getValue(), path + "/" + entry.getKey()));
        }
        return copy;
      }
      if (node.isArray()) {
        ArrayNode copy = Json.array();
        node.forEach(element -> copy.add(decide(element, path + "/" + copy.size())));
        return copy;
      }
      return node;
    }

    private static JsonNode between(JsonNode range, double level) {
      double low = range.get(0).asDouble();
      double high = range.get(1).asDouble();
      double exact = low * StrictMath.pow(high / low, level);
      if (range.get(0).isIntegralNumber()) {
        return Json.parse(Long.toString(Math.round(exact)));
      }
      double rounded = new BigDecimal(exact).round(new MathContext(4)).doubleValue();
      return Json.tree(Math.max(low, Math.min(high, rounded)));
    }
  }
}
