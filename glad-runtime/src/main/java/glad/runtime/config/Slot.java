package glad.runtime.config;

import glad.api.Setting;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One {@link Setting}, with its texts parsed. A {@code key} is one of the host's {@link Keys}. */
record Slot(
    RecordComponent component,
    boolean key,
    ValueType type,
    Setting setting,
    Optional<JsonNode> value,
    Optional<JsonNode> search,
    Optional<JsonNode> casesValue,
    Optional<JsonNode> casesSearch) {

  private static final JsonMapper LITERALS =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  static Slot of(RecordComponent component, List<Class<?>> enclosing) {
    String name = component.getName();
    Setting setting = component.getAnnotation(Setting.class);
    if (setting == null) {
      throw new IllegalArgumentException("\"" + name + "\" has no @Setting");
    }
    boolean key = Keys.class.isAssignableFrom(enclosing.get(0));
    if (!key && List.of(Resolver.TYPE, Resolver.CHOICE, Resolver.LOG_UNIFORM).contains(name)) {
      throw new IllegalArgumentException("a setting cannot be called \"" + name + "\"");
    }
    Slot slot =
        new Slot(
            component,
            key,
            ValueType.of(component.getGenericType(), enclosing),
            setting,
            literal(name, setting.value()),
            literal(name, setting.search()),
            literal(name, setting.casesValue()),
            literal(name, setting.casesSearch()));
    if (slot.optional() && component.getType().isPrimitive()) {
      throw new IllegalArgumentException("\"" + name + "\" may be null, so needs a boxed type");
    }
    return slot;
  }

  /** Parses JSON that an author wrote in Java source, where strings may take single quotes. */
  static Optional<JsonNode> literal(String owner, String text) {
    try {
      return text.isBlank() ? Optional.empty() : Optional.of(LITERALS.readTree(text));
    } catch (JacksonException e) {
      throw new IllegalArgumentException(
          "\"" + owner + "\" has " + text + ", which is not JSON; text takes quotes, as in 'mean'");
    }
  }

  String name() {
    return component.getName();
  }

  boolean optional() {
    return Stream.concat(value.stream(), casesValue.stream()).anyMatch(JsonNode::isNull);
  }

  /** What each object that mentions this setting says of it, and last its default. */
  List<JsonNode> layers(List<JsonNode> objects, boolean cases, boolean tuned) {
    return Stream.concat(
            objects.stream()
                .filter(object -> key ? object.hasNonNull(name()) : object.has(name()))
                .map(object -> object.get(name())),
            fallback(cases, tuned).stream())
        .toList();
  }

  private Optional<JsonNode> fallback(boolean cases, boolean tuned) {
    Optional<JsonNode> searched = cases ? casesSearch.or(() -> search) : search;
    if (tuned && searched.isPresent()) {
      return searched;
    }
    return cases ? casesValue.or(() -> value) : value;
  }

  /** The allowed numbers, such as {@code " from 1 to 8"}; empty text if any will do. */
  String range() {
    boolean floor = Double.isFinite(setting.min());
    boolean ceiling = Double.isFinite(setting.max());
    if (floor && ceiling) {
      return " from " + Words.number(setting.min()) + " to " + Words.number(setting.max());
    }
    if (floor) {
      return " of at least " + Words.number(setting.min());
    }
    return ceiling ? " of at most " + Words.number(setting.max()) : "";
  }
}
