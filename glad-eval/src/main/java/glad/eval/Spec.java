package glad.eval;

import glad.runtime.io.Json;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.Period;
import java.util.Collection;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** An immutable JSON object of a study: a component with its settings, a split, a gate. */
public final class Spec {
  private final ObjectNode json;

  Spec(ObjectNode json) {
    this.json = json;
  }

  public static Spec empty() {
    return new Spec(Json.object());
  }

  /** A component or split of this type, with its default settings. */
  public static Spec of(String type) {
    return empty().with("type", type);
  }

  /** A setting that tuning picks from these values. */
  public static Spec choice(Object... values) {
    return empty().with("choice", List.of(values));
  }

  /** A setting that tuning spreads evenly in logarithm over this range, both ends included. */
  public static Spec logUniform(double low, double high) {
    return empty().with("logUniform", List.of(low, high));
  }

  /**
   * A copy with one key set.
   *
   * @param value a number, boolean, string, path, date, period, {@code Spec}, or a list of those
   */
  public Spec with(String key, Object value) {
    return new Spec(json.deepCopy().set(key, toNode(value)));
  }

  /** The object under this key, or an empty one. */
  Spec child(String key) {
    return json.get(key) instanceof ObjectNode child ? new Spec(child) : empty();
  }

  boolean has(String key) {
    return json.has(key);
  }

  public String toJson() {
    return Json.pretty(json);
  }

  private static JsonNode toNode(Object value) {
    if (value instanceof Spec spec) {
      return spec.json;
    }
    if (value instanceof Collection<?> values) {
      ArrayNode array = Json.array();
      values.forEach(element -> array.add(toNode(element)));
      return array;
    }
    boolean textual =
        value instanceof Path || value instanceof LocalDate || value instanceof Period;
    return Json.tree(textual ? value.toString() : value);
  }
}
