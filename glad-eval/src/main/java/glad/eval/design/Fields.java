package glad.eval.design;

import glad.api.ConfigException;
import glad.runtime.Json;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.Period;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** A place in a study's JSON. Every reading that fails names the path and the value. */
record Fields(JsonNode node, String path) {

  Fields get(String key) {
    return new Fields(node.path(key), path + "/" + key);
  }

  boolean isPresent() {
    return !node.isMissingNode() && !node.isNull();
  }

  /** Reads this value if the study has it. */
  <T> Optional<T> optional(Function<Fields, T> read) {
    return isPresent() ? Optional.of(read.apply(this)) : Optional.empty();
  }

  /** This value, or the given JSON in its place. */
  Fields or(String json) {
    return isPresent() ? this : new Fields(Json.parse(json), path);
  }

  /** Requires an object with none but these keys. */
  Fields only(String... keys) {
    for (String key : keys()) {
      if (!List.of(keys).contains(key)) {
        throw get(key).fault("unknown key \"" + key + "\"; valid keys: " + String.join(", ", keys));
      }
    }
    return this;
  }

  List<String> keys() {
    if (!node.isObject()) {
      throw expected("an object");
    }
    return List.copyOf(node.propertyNames());
  }

  /** The elements of a list. A lone value counts as a list of one, and none as an empty list. */
  List<Fields> elements() {
    if (!node.isArray()) {
      return isPresent() ? List.of(this) : List.of();
    }
    List<Fields> elements = new ArrayList<>();
    for (int i = 0; i < node.size(); i++) {
      elements.add(new Fields(node.get(i), path + "/" + i));
    }
    return elements;
  }

  /** The name in {@code "name"} or {@code {"type": "name"}}; empty text if there is none. */
  String typeName() {
    JsonNode type = node.isObject() ? node.path("type") : node;
    return type.isString() ? type.asString() : "";
  }

  String text() {
    if (!node.isString() || node.asString().isBlank()) {
      throw expected("text");
    }
    return node.asString();
  }

  String oneOf(List<String> choices) {
    if (!node.isString() || !choices.contains(node.asString())) {
      throw expected("one of " + String.join(", ", choices));
    }
    return node.asString();
  }

  boolean bool() {
    if (!node.isBoolean()) {
      throw expected("true or false");
    }
    return node.asBoolean();
  }

  private boolean isWhole() {
    return node.isNumber() && node.canConvertToLong() && node.canConvertToExactIntegral();
  }

  long whole() {
    if (!isWhole()) {
      throw expected("a whole number");
    }
    return node.asLong();
  }

  int integer(int min, int max) {
    if (!isWhole() || node.asLong() < min || node.asLong() > max) {
      throw expected("a whole number from " + min + " to " + max);
    }
    return (int) node.asLong();
  }

  double number() {
    if (!node.isNumber() || !Double.isFinite(node.numberValue().doubleValue())) {
      throw expected("a number");
    }
    return node.numberValue().doubleValue();
  }

  double number(double min, double max) {
    if (!node.isNumber() || number() < min || number() > max) {
      throw expected("a number from " + min + " to " + max);
    }
    return number();
  }

  LocalDate date() {
    try {
      LocalDate date = LocalDate.parse(node.isString() ? node.asString() : "");
      if (Math.abs(date.getYear()) <= 9999) {
        return date;
      }
    } catch (DateTimeParseException e) {
      // Falls through to the message, which says more than the parser's.
    }
    throw expected("a date such as \"2010-01-31\"");
  }

  Period period() {
    try {
      Period period = Period.parse(node.isString() ? node.asString() : "");
      if (!period.isZero() && !period.isNegative() && period.toTotalMonths() < 12_000) {
        return period;
      }
    } catch (DateTimeParseException | ArithmeticException e) {
      // Falls through to the message, which says more than the parser's.
    }
    throw expected("a period such as \"P2Y\", \"P6M\" or \"P30D\"");
  }

  /** A path from {@code folder}. Backslashes separate too, so a study travels between systems. */
  Path file(Path folder) {
    try {
      return folder.resolve(text().replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw expected("a path that this system can name");
    }
  }

  ConfigException expected(String what) {
    String found = isPresent() ? node.toString() : "nothing";
    String shown = found.length() > 80 ? found.substring(0, 77) + "..." : found;
    return fault("expected " + what + ", found " + shown);
  }

  ConfigException fault(String problem) {
    return new ConfigException(path, problem);
  }
}
