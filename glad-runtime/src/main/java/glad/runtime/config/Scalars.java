package glad.runtime.config;

import glad.api.ConfigException;
import glad.runtime.config.ValueType.Option;
import glad.runtime.config.ValueType.Plain;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Checks single values, and gives each number one spelling. */
final class Scalars {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private Scalars() {}

  static JsonNode resolve(Slot slot, ValueType type, JsonNode value, String path) {
    if (type.isNumber() && value.isNumber()) {
      return number(slot, type, value, path);
    }
    if ((type == Plain.BOOLEAN && value.isBoolean()) || (type == Plain.TEXT && value.isString())) {
      return value;
    }
    if (type instanceof Option option && value.isString()) {
      if (option.labels().contains(value.stringValue())) {
        return value;
      }
      throw new ConfigException(
          path,
          "cannot be "
              + Words.quote(value)
              + ". "
              + Words.choices(value.stringValue(), "choices", option.labels()));
    }
    throw mismatch(slot, type, value, path);
  }

  /** The two ends of a {@code logUniform} search. */
  static ArrayNode bounds(Slot slot, ValueType type, JsonNode given, String path) {
    if (!type.isNumber()) {
      throw new ConfigException(
          path, "searches numbers, but this setting is " + type.noun() + "; use \"choice\"");
    }
    if (given.isArray() && given.size() == 2) {
      JsonNode low = resolve(slot, type, given.get(0), path + "/0");
      JsonNode high = resolve(slot, type, given.get(1), path + "/1");
      if (0 < low.asDouble() && low.asDouble() < high.asDouble()) {
        return NODES.arrayNode().add(low).add(high);
      }
    }
    throw new ConfigException(
        path, "must be [low, high] with 0 < low < high, but is " + Words.quote(given));
  }

  private static JsonNode number(Slot slot, ValueType type, JsonNode value, String path) {
    double number = value.numberValue().doubleValue();
    if (!Double.isFinite(number)
        || number < slot.setting().min()
        || number > slot.setting().max()
        || (type != Plain.DOUBLE && number != Math.rint(number))) {
      throw mismatch(slot, type, value, path);
    }
    if (type == Plain.DOUBLE) {
      return NODES.numberNode(number == 0 ? 0.0 : number);
    }
    // The smallest node that fits, which is what parsing the tree's text gives back.
    if (value.canConvertToInt()) {
      return NODES.numberNode(value.intValue());
    }
    if (type == Plain.LONG && value.canConvertToLong()) {
      return NODES.numberNode(value.longValue());
    }
    throw new ConfigException(path, Words.quote(value) + " is too large for this setting");
  }

  private static ConfigException mismatch(Slot slot, ValueType type, JsonNode value, String path) {
    String advice = "";
    if (value.isArray() && !(type instanceof ValueType.Many)) {
      advice = "; to try several values, write {\"choice\": " + Words.quote(value) + "}";
    } else if (value.isObject() && type instanceof Plain) {
      advice = "; a search is {\"choice\": [...]} or {\"logUniform\": [low, high]}";
    } else if (value.isString() && type instanceof Plain) {
      advice = "; write it without quotes";
    }
    String expected = type.noun() + (type.isNumber() ? slot.range() : "");
    return new ConfigException(
        path, "must be " + expected + ", but is " + Words.quote(value) + advice);
  }
}
