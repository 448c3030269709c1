package glad.eval.deploy;

import glad.api.InputException;
import glad.api.Kind;
import glad.api.state.State;
import glad.api.target.Target;
import glad.eval.data.Dataset;
import glad.eval.data.Framing;
import glad.eval.data.Snapshots;
import glad.eval.data.Span;
import glad.eval.design.Arm;
import glad.eval.design.Recipe;
import glad.eval.fit.Memo;
import glad.eval.fit.Pipeline;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import glad.eval.store.RunFolder;
import glad.eval.store.StorageException;
import glad.runtime.AtomicFile;
import glad.runtime.Catalog;
import glad.runtime.Json;
import glad.runtime.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A model as one safetensors file: JSON that names providers, and arrays. */
public final class ModelFile {
  private ModelFile() {}

  /** Refuses a path whose file is not a model, so that a slip of the hand destroys nothing. */
  public static void requireReplaceable(Path file) {
    if (!Files.exists(file)) {
      return;
    }
    try {
      modelHeader(StateFile.read(file), file);
    } catch (InputException notOurs) {
      throw new InputException(
          file
              + " exists and is not a model that this GLAD can read, so it will not be overwritten",
          notOurs);
    }
  }

  static void write(FittedModel model, Path file) {
    requireReplaceable(file);
    Recipe recipe = model.recipe();
    ObjectNode header = Json.object();
    header.set("model", Json.tree(model.info()));
    header.set("target", model.target());
    header.put("mode", recipe.mode().name()).putArray("parts").addAll(recipe.parts());
    header.put("parameters", recipe.parameters());
    if (recipe.head() != null) {
      header.set("head", recipe.head());
    }
    State state =
        State.builder()
            .put("pipeline", model.pipeline().state())
            .put("history", Snapshots.of(new Dataset(model.history(), List.of(), List.of())))
            .put(
                "trained",
                new long[] {
                  model.trained().trainFrom(), model.trained().testFrom(), model.firstForecast()
                })
            .build();
    try {
      RunFolder.ensureFolder(file.toAbsolutePath().resolveSibling(""));
      AtomicFile.write(file, StateFile.toBytes(header, state));
    } catch (IOException e) {
      throw new StorageException(file, e);
    }
  }

  public static Model read(Path file, Catalog catalog) {
    StateFile.Contents contents = StateFile.read(file);
    ObjectNode header = modelHeader(contents, file);
    try {
      ModelInfo info = Json.value(header.path("model"), ModelInfo.class);
      Arm.Mode mode = Arm.Mode.valueOf(header.path("mode").asString());
      Catalog.Defaults defaults = new Catalog.Defaults(false, false);
      JsonNode target = catalog.resolve(Kind.TARGET, header.path("target"), "/target", defaults);
      Recipe recipe =
          new Recipe(
              mode,
              header
                  .path("parts")
                  .valueStream()
                  .<JsonNode>map(part -> catalog.resolve(mode.partKind(), part, "/arm", defaults))
                  .toList(),
              header.has("head")
                  ? catalog.resolve(Kind.HEAD, header.get("head"), "/head", defaults)
                  : null,
              header.path("parameters").asString());
      Framing framing =
          new Framing(
              info.window(),
              info.lookBack(),
              catalog.build(Target.class, target, "/target"),
              info.classes());
      State state = contents.state();
      long[] trained = state.longs("trained");
      return new FittedModel(
          info,
          target,
          framing,
          recipe,
          Pipeline.restore(recipe, framing, state.child("pipeline"), catalog),
          Snapshots.dataset(state.child("history")).stretches(),
          new Span(trained[0], trained[1], trained[1]),
          trained[2],
          new Memo());
    } catch (RuntimeException e) {
      throw new InputException(
          "%s cannot be loaded: %s. If it was fitted with a plugin, load that plugin too."
              .formatted(file, e.getMessage()),
          e);
    }
  }

  private static ObjectNode modelHeader(StateFile.Contents contents, Path file) {
    int format = contents.header().path("model").path("format").asInt(0);
    if (format != ModelInfo.FORMAT) {
      throw new InputException(
          format > ModelInfo.FORMAT
              ? "%s is a model of format %d, from a newer GLAD; upgrade to load it"
                  .formatted(file, format)
              : file + " is not a GLAD model");
    }
    return contents.header();
  }
}
