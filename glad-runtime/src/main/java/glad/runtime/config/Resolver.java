package glad.runtime.config;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.runtime.config.Registry.Recipe;
import glad.runtime.config.ValueType.Group;
import glad.runtime.config.ValueType.Many;
import glad.runtime.config.ValueType.Part;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Expands what a study says into a tree with every setting present.
 *
 * <p>A value is resolved from <i>layers</i>: what the study gave, then each preset, then the
 * default. The first layer wins, except that an object with no {@code type} amends those below it.
 */
public final class Resolver {
  static final String TYPE = "type";
  static final String CHOICE = "choice";
  static final String LOG_UNIFORM = "logUniform";

  private static final int MAX_NESTING = 32;
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final Registry registry;
  private final boolean cases;
  private final boolean tuned;
  private final Mistakes mistakes;
  private int nesting;

  Resolver(Registry registry, boolean cases, boolean tuned, Mistakes mistakes) {
    this.registry = registry;
    this.cases = cases;
    this.tuned = tuned;
    this.mistakes = mistakes;
  }

  public static ObjectNode resolve(
      Registry registry, boolean cases, boolean tuned, Kind kind, JsonNode spec, String path) {
    if (isSearch(spec)) {
      throw new ConfigException(
          path,
          "only settings can be searched, not the "
              + kind.label()
              + " itself; name one, and list the others beside it");
    }
    return Mistakes.gather(
        found -> new Resolver(registry, cases, tuned, found).component(kind, List.of(spec), path));
  }

  /** The host's {@link Keys}, from an object or from the value of their shorthand. */
  ObjectNode keys(Form form, JsonNode given, String path) {
    JsonNode object =
        given.isObject()
            ? given
            : NODES.objectNode().set(form.shorthand().orElseThrow().name(), given);
    return fill(NODES.objectNode(), form, List.of(object), path, path.isEmpty() ? "a study" : path);
  }

  static boolean isSearch(JsonNode node) {
    return node.has(CHOICE) || node.has(LOG_UNIFORM);
  }

  private ObjectNode component(Kind kind, List<JsonNode> layers, String path) {
    int named = amendments(layers);
    JsonNode spec = layers.get(Math.min(named, layers.size() - 1));
    JsonNode name = spec.isObject() ? spec.path(TYPE) : spec;
    if (!name.isString()) {
      throw new ConfigException(
          path,
          "must be the name of "
              + Words.article(kind.label())
              + ", or an object whose \"type\" is one, but is "
              + Words.quote(layers.get(0))
              + ". "
              + Words.choices("", Words.plural(kind.label()), registry.names(kind)));
    }
    Recipe recipe =
        registry.recipe(kind, name.stringValue(), spec.isObject() ? path + "/" + TYPE : path);
    List<JsonNode> all = new ArrayList<>(layers.subList(0, named + 1));
    all.addAll(recipe.presets());
    if (++nesting > MAX_NESTING) {
      throw new ConfigException(path, "components are nested over " + MAX_NESTING + " deep");
    }
    ObjectNode resolved = NODES.objectNode().put(TYPE, recipe.provider().name());
    String owner = "the " + kind.label() + " \"" + name.stringValue() + "\"";
    // Only a key that is given appears, since most encoders have no use for it.
    Members.of(recipe)
        .filter(slot -> all.stream().anyMatch(layer -> layer.has(Members.KEY)))
        .ifPresent(
            slot ->
                resolved.set(
                    Members.KEY,
                    setting(
                        slot, slot.layers(all, cases, tuned), path + "/" + Members.KEY, owner)));
    fill(resolved, recipe.form(), all, path, owner);
    nesting--;
    return resolved;
  }

  /** How many layers on top only amend what is below them. */
  private static int amendments(List<JsonNode> layers) {
    return (int)
        layers.stream()
            .takeWhile(layer -> layer.isObject() && !layer.has(TYPE) && !isSearch(layer))
            .count();
  }

  private ObjectNode fill(
      ObjectNode resolved, Form form, List<JsonNode> layers, String path, String owner) {
    for (JsonNode layer : layers) {
      for (String key : layer.propertyNames()) {
        if (!resolved.has(key) && !form.names().contains(key)) {
          mistakes.add(
              path + "/" + Words.shorten(key),
              owner
                  + " has no setting \""
                  + Words.shorten(key)
                  + "\". "
                  + Words.choices(key, "settings", form.names()));
        }
      }
    }
    for (Slot slot : form.slots()) {
      String at = path + "/" + slot.name();
      // A mistaken key takes its default, so that whatever depends on it can be checked too.
      resolved.set(
          slot.name(),
          mistakes
              .attempt(() -> setting(slot, slot.layers(layers, cases, tuned), at, owner))
              .orElseGet(
                  () ->
                      slot.key()
                          ? setting(slot, slot.value().stream().toList(), at, owner)
                          : NODES.nullNode()));
    }
    return resolved;
  }

  JsonNode setting(Slot slot, List<JsonNode> layers, String path, String owner) {
    if (layers.isEmpty()) {
      throw new ConfigException(
          path,
          "is required by %s: %s (%s)".formatted(owner, slot.type().noun(), slot.setting().doc()));
    }
    return value(slot, slot.type(), layers, path);
  }

  private JsonNode value(Slot slot, ValueType type, List<JsonNode> layers, String path) {
    JsonNode top = layers.get(0);
    if (top.isNull() && slot.optional() && type.equals(slot.type())) {
      return top;
    }
    if (slot.key()
        && type instanceof Group group
        && (top.isObject() || group.form().shorthand().isPresent())) {
      return keys(group.form(), top, path);
    }
    if (slot.key() && type instanceof Many many && !top.isArray() && !many.element().isNumber()) {
      return NODES.arrayNode().add(value(slot, many.element(), List.of(top), path));
    }
    int amended = type instanceof Part || type instanceof Group ? amendments(layers) : 0;
    if (!slot.key() && amended < layers.size() && isSearch(layers.get(amended))) {
      return search(slot, type, layers, amended, path);
    }
    if (type instanceof Part part) {
      return component(part.kind(), layers, path);
    }
    if (type instanceof Group group && amended > 0) {
      return fill(
          NODES.objectNode(),
          group.form(),
          layers.subList(0, amended),
          path,
          "\"" + slot.name() + "\"");
    }
    if (type instanceof Many many && top.isArray()) {
      ArrayNode items = NODES.arrayNode();
      for (JsonNode item : top) {
        items.add(value(slot, many.element(), List.of(item), path + "/" + items.size()));
      }
      return items;
    }
    return Scalars.resolve(slot, type, top, path);
  }

  /** Resolves a search expression that stands in layer {@code at}. */
  private JsonNode search(Slot slot, ValueType type, List<JsonNode> layers, int at, String path) {
    JsonNode search = layers.get(at);
    if (search.size() != 1) {
      throw new ConfigException(
          path,
          "\"choice\" or \"logUniform\" must be the only key, but got " + Words.quote(search));
    }
    if (search.has(LOG_UNIFORM)) {
      ArrayNode bounds =
          Scalars.bounds(slot, type, search.get(LOG_UNIFORM), path + "/" + LOG_UNIFORM);
      return NODES.objectNode().set(LOG_UNIFORM, bounds);
    }
    JsonNode alternatives = search.get(CHOICE);
    if (!alternatives.isArray() || alternatives.isEmpty()) {
      throw new ConfigException(
          path + "/" + CHOICE,
          "must be a list of at least one value, but is " + Words.quote(alternatives));
    }
    // A repeated alternative would be counted as a second configuration.
    Set<JsonNode> distinct = new LinkedHashSet<>();
    for (int index = 0; index < alternatives.size(); index++) {
      List<JsonNode> chosen = new ArrayList<>(layers);
      chosen.set(at, alternatives.get(index));
      JsonNode resolved =
          value(slot, type, chosen, at == 0 ? path + "/" + CHOICE + "/" + index : path);
      distinct.addAll(resolved.has(CHOICE) ? resolved.get(CHOICE).values() : List.of(resolved));
    }
    return NODES.objectNode().set(CHOICE, NODES.arrayNode().addAll(distinct));
  }
}
