package glad.runtime.config;

import glad.api.ConfigException;
import glad.runtime.config.ValueType.Option;
import glad.runtime.config.ValueType.Plain;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.DateTimeParseException;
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
    if (type instanceof Option option && value.isString()) {
      return NODES.stringNode(Keys.oneOf(value.stringValue(), option.labels(), path));
    }
    if (type == Plain.JSON
        || (type == Plain.BOOLEAN && value.isBoolean())
        || (type instanceof Plain plain
            && value.isString()
            && spells(slot, plain, value.stringValue()))) {
      return value;
    }
    throw mismatch(slot, type, value, path);
  }

  private static boolean spells(Slot slot, Plain type, String text) {
    try {
      if (type == Plain.PERIOD) {
        Period period = Period.parse(text);
        return !period.isZero() && !period.isNegative() && period.toTotalMonths() < 12_000;
      }
      return type == Plain.DATE
          ? Math.abs(LocalDate.parse(text).getYear()) <= 9999
          : (type == Plain.TEXT && !slot.key())
              || ((type == Plain.TEXT || type == Plain.FILE) && !text.isBlank());
    } catch (DateTimeParseException | ArithmeticException e) {
      return false;
    }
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
    if (!slot.key() && value.isArray() && !(type instanceof ValueType.Many)) {
      advice = "; to try several values, write {\"choice\": " + Words.quote(value) + "}";
    } else if (!slot.key() && value.isObject() && type instanceof Plain) {
      advice = "; a search is {\"choice\": [...]} or {\"logUniform\": [low, high]}";
    } else if (value.isString() && (type.isNumber() || type == Plain.BOOLEAN)) {
      advice = "; write it without quotes";
    }
    String expected = type.noun() + (type.isNumber() ? slot.range() : "");
    return new ConfigException(
        path, "must be " + expected + ", but is " + Words.quote(value) + advice);
  }
}
