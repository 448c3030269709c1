package glad.runtime.config;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.runtime.config.Registry.Recipe;
import glad.runtime.config.ValueType.Group;
import glad.runtime.config.ValueType.Many;
import glad.runtime.config.ValueType.Part;
import glad.runtime.plugin.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/** Walks through configurations without building anything. */
public record Survey(Registry registry) {

  /**
   * The providers, files and encoders that a tree names, those among a search's alternatives
   * included.
   */
  public record Named(List<Offer> providers, SortedSet<String> files, List<JsonNode> encoders) {}

  public Named named(Kind kind, JsonNode resolved) {
    Named found = new Named(new ArrayList<>(), new TreeSet<>(), new ArrayList<>());
    collect(new Part(kind, Object.class), resolved, found);
    return found;
  }

  /** Refuses, by its origin, an offer whose record, defaults or searches cannot be used. */
  public void requireWellFormed(Offer offer) {
    Recipe recipe = registry.recipe(offer.kind(), offer.name(), "");
    try {
      for (boolean cases : new boolean[] {false, true}) {
        for (boolean tuned : new boolean[] {false, true}) {
          resolveDefaults(recipe.form(), recipe.presets(), cases, tuned);
        }
      }
      for (JsonNode preset : recipe.presets()) {
        for (String key : preset.propertyNames()) {
          if (!key.equals(Resolver.TYPE)
              && !(key.equals(Members.KEY) && Members.of(recipe).isPresent())
              && !recipe.form().names().contains(key)) {
            throw new ConfigException(key, "is not a setting of the " + recipe.provider().title());
          }
        }
      }
    } catch (ConfigException e) {
      throw offer.malformed(e);
    }
  }

  /** Setting by setting, since a required one would stop the whole from resolving. */
  private void resolveDefaults(Form form, List<JsonNode> presets, boolean cases, boolean tuned) {
    for (Slot slot : form.slots()) {
      List<JsonNode> layers = slot.layers(presets, cases, tuned);
      if (!layers.isEmpty()) {
        Mistakes.gather(
            found ->
                new Resolver(registry, cases, tuned, found).setting(slot, layers, slot.name(), ""));
      }
    }
  }

  private void collect(ValueType type, JsonNode tree, Named found) {
    if (tree.has(Resolver.CHOICE)) {
      tree.get(Resolver.CHOICE).forEach(alternative -> collect(type, alternative, found));
    } else if (type == ValueType.Plain.FILE && tree.isString()) {
      found.files().add(tree.stringValue());
    } else if (type instanceof Many many) {
      tree.forEach(item -> collect(many.element(), item, found));
    } else if (type instanceof Group group) {
      group.form().slots().forEach(slot -> collect(slot.type(), tree.path(slot.name()), found));
    } else if (type instanceof Part part && tree.has(Resolver.TYPE)) {
      Recipe recipe = registry.recipe(part.kind(), tree.get(Resolver.TYPE).stringValue(), "");
      found.providers().add(recipe.provider());
      if (part.kind() == Kind.ENCODER) {
        found.encoders().add(tree);
      }
      collect(new Group(recipe.form()), tree, found);
    }
  }
}
