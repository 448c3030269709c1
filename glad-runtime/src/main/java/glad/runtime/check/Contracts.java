package glad.runtime.check;

import glad.api.Kind;
import glad.runtime.Catalog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Holds providers to the promises of their interfaces, on small synthetic data. */
public final class Contracts {
  private Contracts() {}

  /** Runs every check of one provider or preset, with its {@link Sample#bundled} sample. */
  public static List<Result> check(Catalog catalog, Kind kind, String name) {
    return check(catalog, kind, name, Sample.bundled(catalog, kind, name));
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
   * Loads a plugin beside the built-ins and checks all that it provides.
   *
   * @param plugin a jar, or a folder of a jar and its libraries
   * @throws glad.api.InputException if the plugin cannot be loaded
   */
  public static List<Result> checkPlugin(Path plugin) {
    Catalog builtIn = Catalog.builtIn();
    Catalog catalog = builtIn.withPlugin(plugin);
    return catalog.entries().stream()
        .filter(entry -> !builtIn.has(entry.kind(), entry.name()))
        .flatMap(entry -> check(catalog, entry.kind(), entry.name()).stream())
        .toList();
  }
}
