package glad.runtime.config;

import glad.api.InputException;
import glad.runtime.config.Registry.Recipe;
import glad.runtime.config.ValueType.Group;
import glad.runtime.config.ValueType.Many;
import glad.runtime.plugin.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Describes providers and presets to people. */
public record Help(Registry registry, Function<JsonNode, String> printer) {

  /** Every kind's offer of this name. */
  public String on(String name) {
    List<Offer> named =
        registry.offers().stream().filter(offer -> offer.name().equals(name)).toList();
    if (named.isEmpty()) {
      List<String> names = registry.offers().stream().map(Offer::name).distinct().sorted().toList();
      throw new InputException(
          "there is no plugin \"" + name + "\". " + Words.choices(name, "names", names));
    }
    return named.stream().map(this::describe).collect(Collectors.joining("\n"));
  }

  private String describe(Offer offer) {
    Recipe recipe = registry.recipe(offer.kind(), offer.name(), "");
    List<String> lines = new ArrayList<>();
    lines.add(offer.name() + ": " + offer.description());
    lines.add("  kind: " + offer.kind().label() + (recipe.presets().isEmpty() ? "" : " (preset)"));
    lines.add("  origin: " + offer.origin().name());
    lines.add("");
    if (!recipe.presets().isEmpty()) {
      lines.add("It stands for this, which you can paste into a study and edit:");
      lines.add(printer.apply(recipe.presets().get(0)));
      lines.add("");
    }
    String provider = recipe.provider().name();
    boolean none = recipe.form().slots().isEmpty();
    lines.add(none ? provider + " has no settings." : "Settings of " + provider + ":");
    return String.join("\n", lines) + "\n" + settings(recipe.form());
  }

  static String settings(Form form) {
    List<String> lines = new ArrayList<>();
    describe(form, "  ", lines);
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
  }

  private static void describe(Form form, String indent, List<String> lines) {
    String inner = indent + "    ";
    for (Slot slot : form.slots()) {
      lines.add(indent + slot.name() + ": " + slot.type().noun() + slot.range());
      lines.add(inner + slot.setting().doc());
      lines.add(inner + slot.value().map(value -> "default: " + value).orElse("required"));
      note(inner + "search: ", slot.search(), lines);
      note(inner + "default for labelled cases: ", slot.casesValue(), lines);
      note(inner + "search for labelled cases: ", slot.casesSearch(), lines);
      ValueType type = slot.type() instanceof Many many ? many.element() : slot.type();
      if (type instanceof Group group) {
        describe(group.form(), inner, lines);
      }
    }
  }

  private static void note(String label, Optional<JsonNode> value, List<String> lines) {
    value.ifPresent(json -> lines.add(label + json));
  }
}
