package glad.runtime.config;

import glad.api.Component;
import glad.api.Kind;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The types that a setting may have. */
sealed interface ValueType {
  /** What a value of this type is, to follow "must be". */
  String noun();

  /** A number, a truth value, text, or JSON that its reader checks. */
  enum Plain implements ValueType {
    INT("a whole number", "integer"),
    LONG("a whole number", "integer"),
    DOUBLE("a number", "number"),
    BOOLEAN("true or false", "boolean"),
    TEXT("text in double quotes", "string"),
    DATE("a date such as \"2010-01-31\"", "string"),
    PERIOD("a period such as \"P2Y\", \"P6M\" or \"P30D\"", "string"),
    FILE("the path of a file, in double quotes", "string"),
    JSON("a name or an object", "object");

    private final String noun;
    final String schemaType;

    Plain(String noun, String schemaType) {
      this.noun = noun;
      this.schemaType = schemaType;
    }

    @Override
    public String noun() {
      return noun;
    }
  }

  /** One of an enum's constants. */
  record Option(Class<?> type) implements ValueType {
    List<String> labels() {
      return Arrays.stream(type.getEnumConstants())
          .map(constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-'))
          .toList();
    }

    @Override
    public String noun() {
      return "one of " + String.join(", ", labels());
    }
  }

  /** A nested record of settings. */
  record Group(Form form) implements ValueType {
    @Override
    public String noun() {
      return "an object with the keys " + String.join(", ", form.names());
    }
  }

  /** Another component, which arrives built. */
  record Part(Kind kind, Class<?> type) implements ValueType {
    @Override
    public String noun() {
      return Words.article(kind.label());
    }
  }

  /** A list of any other type. */
  record Many(ValueType element) implements ValueType {
    @Override
    public String noun() {
      return "a list in [ ], each item " + element.noun();
    }
  }

  default boolean isNumber() {
    return this == Plain.INT || this == Plain.LONG || this == Plain.DOUBLE;
  }

  /** The type of a record component, within the records that enclose it. */
  static ValueType of(Type type, List<Class<?>> enclosing) {
    if (type instanceof ParameterizedType list && list.getRawType().equals(List.class)) {
      return new Many(of(list.getActualTypeArguments()[0], enclosing));
    }
    if (type instanceof Class<?> raw) {
      if (raw.isEnum()) {
        return new Option(raw);
      }
      Optional<Kind> kind = kindOf(raw);
      if (kind.isPresent()) {
        return new Part(kind.get(), raw);
      }
      if (raw.isRecord()) {
        return new Group(Form.of(raw, enclosing));
      }
    }
    return switch (type.getTypeName()) {
      case "int", "java.lang.Integer" -> Plain.INT;
      case "long", "java.lang.Long" -> Plain.LONG;
      case "double", "java.lang.Double" -> Plain.DOUBLE;
      case "boolean", "java.lang.Boolean" -> Plain.BOOLEAN;
      case "java.lang.String" -> Plain.TEXT;
      case "glad.api.InputFile" -> Plain.FILE;
      case "java.time.LocalDate" -> Plain.DATE;
      case "java.time.Period" -> Plain.PERIOD;
      case "tools.jackson.databind.JsonNode" -> Plain.JSON;
      default ->
          throw new IllegalArgumentException(
              "a setting cannot be of type "
                  + type.getTypeName()
                  + "; use int, long, double, boolean, String, an enum, a record, a component or"
                  + " a List of those");
    };
  }

  /** The kind of a {@link Component} interface, or of one that extends it. */
  static Optional<Kind> kindOf(Class<?> type) {
    Component component = type.getAnnotation(Component.class);
    if (component != null) {
      return Optional.of(component.value());
    }
    Stream<Class<?>> parents = type.isInterface() ? Stream.of(type.getInterfaces()) : Stream.of();
    return parents.flatMap(parent -> kindOf(parent).stream()).findFirst();
  }
}
