package glad.runtime.check;

import glad.api.InputException;
import glad.api.Kind;
import glad.runtime.Catalog;
import glad.runtime.Json;
import glad.runtime.file.TypedJson;
import glad.runtime.plugin.Plugins;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Holds providers to the promises of their interfaces, on small synthetic data. */
public final class Contracts {
  private Contracts() {}

  /** Runs every check of one provider or preset, with its defaults. */
  public static List<Result> check(Catalog catalog, Kind kind, String name) {
    return check(catalog, kind, name, Sample.defaults());
  }

  /** Runs every check of one provider or preset. */
  public static List<Result> check(Catalog catalog, Kind kind, String name, Sample sample) {
    return checks(catalog, kind, name, sample).stream().map(Check::run).toList();
  }

  /** The checks of one provider or preset, to run one by one. */
  public static List<Check> checks(Catalog catalog, Kind kind, String name, Sample sample) {
    Suite suite = new Suite(new Subject(catalog, kind, name, sample), "", new ArrayList<>());
    switch (kind) {
      case READER -> ReaderContract.addTo(suite);
      case TARGET -> TargetContract.addTo(suite);
      case ENCODER -> EncoderContract.addTo(suite);
      case BACKBONE -> BackboneContract.addTo(suite);
      case AUGMENTATION -> AugmentationContract.addTo(suite);
      case MINER -> MinerContract.addTo(suite);
      case LOSS -> LossContract.addTo(suite);
      case HEAD -> HeadContract.addTo(suite);
      case FORECASTER -> ForecasterContract.addTo(suite);
      case EXECUTOR -> ExecutorContract.addTo(suite);
    }
    return List.copyOf(suite.checks());
  }

  /**
   * Loads a plugin beside the built-ins and checks all that it provides. It may hold a {@link
   * Sample} for each name, as {@code META-INF/glad/KIND/NAME.json} with the optional keys {@code
   * settings} and {@code stopsGradients}.
   *
   * @param plugin a jar, or a folder of a jar and its libraries
   * @throws InputException if the plugin cannot be loaded
   */
  public static List<Result> checkPlugin(Path plugin) {
    Catalog builtIn = Catalog.builtIn();
    Catalog catalog = builtIn.withPlugin(plugin);
    return catalog.entries().stream()
        .filter(entry -> !builtIn.has(entry.kind(), entry.name()))
        .flatMap(it -> check(catalog, it.kind(), it.name(), sample(plugin, it)).stream())
        .toList();
  }

  private static Sample sample(Path plugin, Catalog.Entry entry) {
    String name = "META-INF/glad/" + entry.kind().label() + "/" + entry.name() + ".json";
    String source = plugin + ", " + name;
    JsonNode json =
        Plugins.resource(plugin, name, TypedJson.MAX_BYTES + 1)
            .map(bytes -> TypedJson.parse(bytes, source))
            .orElseGet(Json::object);
    if (!json.isObject()
        || !List.of("settings", "stopsGradients").containsAll(json.propertyNames())) {
      throw new InputException(source + ": takes only \"settings\" and \"stopsGradients\"");
    }
    Sample sample = json.has("settings") ? Sample.of(json.get("settings")) : Sample.defaults();
    return json.path("stopsGradients").booleanValue(false) ? sample.stoppingGradients() : sample;
  }
}
