package glad.runtime.config;

import glad.api.ConfigException;
import glad.api.InputException;
import glad.api.Kind;
import glad.api.Preset;
import glad.api.Provider;
import glad.runtime.plugin.Offer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** Providers and presets by kind and name. Their records are examined on first use. */
public final class Registry {
  private record Key(Kind kind, String name) {}

  /** A provider, and the presets that led to it, the nearest to the study first. */
  record Recipe(Offer provider, Form form, List<JsonNode> presets) {}

  private final Map<Key, Offer> offers = new LinkedHashMap<>();
  private final Map<Key, Recipe> recipes = new ConcurrentHashMap<>();

  public Registry(List<Offer> found) {
    List<Offer> sorted = new ArrayList<>(found);
    sorted.sort(Comparator.comparing(Offer::kind).thenComparing(Offer::name));
    for (Offer offer : sorted) {
      Offer first = offers.putIfAbsent(new Key(offer.kind(), offer.name()), offer);
      if (first != null) {
        throw new InputException(
            "the "
                + offer.title()
                + " is provided twice, by "
                + first.origin().name()
                + " and by "
                + offer.origin().name()
                + "; remove or rename one");
      }
    }
  }

  /** Sorted by kind, then name. */
  public List<Offer> offers() {
    return List.copyOf(offers.values());
  }

  public List<String> names(Kind kind) {
    return offers.keySet().stream().filter(key -> key.kind() == kind).map(Key::name).toList();
  }

  public Optional<Offer> find(Kind kind, String name) {
    return Optional.ofNullable(offers.get(new Key(kind, name)));
  }

  /** Follows presets down to a provider; an unknown name is a mistake at {@code path}. */
  Recipe recipe(Kind kind, String name, String path) {
    Offer offer = require(kind, name, path);
    return recipes.computeIfAbsent(new Key(kind, name), key -> follow(offer));
  }

  private Offer require(Kind kind, String name, String path) {
    return find(kind, name)
        .orElseThrow(
            () ->
                new ConfigException(
                    path,
                    "there is no "
                        + kind.label()
                        + " \""
                        + Words.shorten(name)
                        + "\". "
                        + Words.choices(name, Words.plural(kind.label()), names(kind))));
  }

  private Recipe follow(Offer start) {
    List<JsonNode> presets = new ArrayList<>();
    Offer offer = start;
    try {
      while (offer.service() instanceof Preset preset) {
        JsonNode json =
            Slot.literal(offer.name(), preset.json())
                .filter(parsed -> parsed.path(Resolver.TYPE).isString())
                .orElseThrow(() -> new IllegalArgumentException("its JSON has no \"type\""));
        if (presets.size() > offers.size()) {
          throw new IllegalArgumentException("its \"type\" leads back to itself");
        }
        presets.add(json);
        offer = require(offer.kind(), json.path(Resolver.TYPE).stringValue(), "");
      }
      Class<?> config = ((Provider<?, ?>) offer.service()).configType();
      return new Recipe(offer, Form.of(config, List.of()), List.copyOf(presets));
    } catch (RuntimeException | LinkageError e) {
      throw offer.malformed(e);
    }
  }
}
