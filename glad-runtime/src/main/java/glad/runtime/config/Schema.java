package glad.runtime.config;

import static glad.runtime.config.Resolver.CHOICE;
import static glad.runtime.config.Resolver.LOG_UNIFORM;
import static glad.runtime.config.Resolver.TYPE;

import glad.api.Kind;
import glad.runtime.config.Registry.Recipe;
import glad.runtime.config.ValueType.Group;
import glad.runtime.config.ValueType.Many;
import glad.runtime.config.ValueType.Option;
import glad.runtime.config.ValueType.Part;
import glad.runtime.config.ValueType.Plain;
import glad.runtime.plugin.Offer;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** JSON Schema 2020-12 definitions: {@code encoder} for a kind, {@code encoder.raw} for a name. */
public record Schema(Registry registry) {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  public ObjectNode definitions() {
    ObjectNode definitions = NODES.objectNode();
    for (Kind kind : Kind.values()) {
      definitions.putObject(kind.label()).putObject("not");
    }
    for (Offer offer : registry.offers()) {
      ObjectNode kind = definitions.withObjectProperty(offer.kind().label());
      kind.remove("not");
      ArrayNode forms = kind.withArrayProperty("anyOf");
      Recipe recipe = registry.recipe(offer.kind(), offer.name(), "");
      List<String> required = required(recipe);
      if (required.isEmpty()) {
        forms.add(name(offer));
      }
      String key = offer.kind().label() + "." + offer.name();
      forms.add(reference(key));
      ObjectNode definition = object(recipe.form()).put("description", offer.description());
      definition.withObjectProperty("properties").set(TYPE, name(offer));
      if (Members.of(recipe).isPresent()) {
        definition
            .withObjectProperty("properties")
            .setAll(object(Members.FORM).withObjectProperty("properties"));
      }
      ArrayNode keys = definition.putArray("required").add(TYPE);
      required.forEach(keys::add);
      definitions.set(key, definition);
    }
    return definitions;
  }

  private static List<String> required(Recipe recipe) {
    return recipe.form().slots().stream()
        .filter(slot -> slot.layers(recipe.presets(), true, true).isEmpty())
        .map(Slot::name)
        .toList();
  }

  private static ObjectNode name(Offer offer) {
    return NODES.objectNode().put("const", offer.name()).put("description", offer.description());
  }

  static ObjectNode object(Form form) {
    ObjectNode schema = typed("object").put("additionalProperties", false);
    ObjectNode properties = schema.putObject("properties");
    for (Slot slot : form.slots()) {
      ObjectNode setting = searchable(slot, slot.type()).put("description", slot.setting().doc());
      slot.value().ifPresent(value -> setting.set("default", value.deepCopy()));
      if (slot.key() && slot.value().isEmpty()) {
        schema.withArrayProperty("required").add(slot.name());
      }
      properties.set(slot.name(), setting);
    }
    return schema;
  }

  private static ObjectNode searchable(Slot slot, ValueType type) {
    List<ObjectNode> forms = new ArrayList<>(List.of(concrete(slot, type)));
    if (slot.optional() && type.equals(slot.type())) {
      forms.add(typed("null"));
    }
    if (slot.key()) {
      if (type instanceof Many many && !many.element().isNumber()) {
        forms.add(searchable(slot, many.element()));
      } else if (type instanceof Group group) {
        group.form().shorthand().ifPresent(key -> forms.add(searchable(key, key.type())));
      }
      return forms.size() == 1 ? forms.get(0) : anyOf(forms);
    }
    if (type.isNumber()) {
      ObjectNode bounds = list(concrete(slot, type).put("exclusiveMinimum", 0));
      forms.add(onlyKey(LOG_UNIFORM, bounds.put("minItems", 2).put("maxItems", 2)));
    }
    forms.add(onlyKey(CHOICE, list(anyOf(forms).deepCopy()).put("minItems", 1)));
    return anyOf(forms);
  }

  private static ObjectNode concrete(Slot slot, ValueType type) {
    if (type instanceof Part part) {
      ObjectNode component = reference(part.kind().label());
      return type.equals(slot.type()) ? anyOf(List.of(component, amendment())) : component;
    }
    if (type instanceof Group group) {
      return object(group.form());
    }
    if (type instanceof Many many) {
      return list(searchable(slot, many.element()));
    }
    Keys.Shape shape = slot.component().getAnnotation(Keys.Shape.class);
    if (shape != null) {
      return (ObjectNode) Slot.literal(slot.name(), shape.value()).orElseThrow();
    }
    if (type instanceof Option option) {
      ObjectNode schema = NODES.objectNode();
      option.labels().forEach(schema.putArray("enum")::add);
      return schema;
    }
    ObjectNode schema = typed(((Plain) type).schemaType);
    if (type == Plain.DATE || type == Plain.PERIOD) {
      schema.put("pattern", type == Plain.DATE ? "^\\d{4}-\\d{2}-\\d{2}$" : "^P(\\d+[YMWD])+$");
    }
    if (type.isNumber() && Double.isFinite(slot.setting().min())) {
      schema.put("minimum", slot.setting().min());
    }
    if (type.isNumber() && Double.isFinite(slot.setting().max())) {
      schema.put("maximum", slot.setting().max());
    }
    return schema;
  }

  /** Settings with no type, which amend the default component; its keys are checked on loading. */
  private static ObjectNode amendment() {
    ObjectNode schema = typed("object");
    schema.putObject("properties").put(TYPE, false).put(CHOICE, false).put(LOG_UNIFORM, false);
    return schema;
  }

  private static ObjectNode onlyKey(String key, ObjectNode value) {
    ObjectNode schema = typed("object").put("additionalProperties", false);
    schema.putObject("properties").set(key, value);
    schema.putArray("required").add(key);
    return schema;
  }

  private static ObjectNode anyOf(List<ObjectNode> forms) {
    return NODES.objectNode().set("anyOf", NODES.arrayNode().addAll(forms));
  }

  private static ObjectNode list(ObjectNode items) {
    return typed("array").set("items", items);
  }

  private static ObjectNode typed(String type) {
    return NODES.objectNode().put("type", type);
  }

  private static ObjectNode reference(String key) {
    return NODES.objectNode().put("$ref", "#/$defs/" + key);
  }
}
