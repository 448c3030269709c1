package glad.eval.deploy;

import glad.api.InputException;
import glad.api.InputFile;
import glad.api.Kind;
import glad.api.series.Bars;
import glad.api.state.State;
import glad.api.target.Target;
import glad.eval.data.Dataset;
import glad.eval.data.Snapshots;
import glad.eval.design.Problems;
import glad.eval.fit.Learner;
import glad.eval.fit.Memo;
import glad.eval.fit.TrialConfig;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import glad.eval.outside.Outside;
import glad.eval.panel.Framing;
import glad.eval.panel.Span;
import glad.eval.problem.Problem;
import glad.eval.store.RunFolder;
import glad.eval.store.StorageException;
import glad.eval.universe.Universe;
import glad.runtime.Catalog;
import glad.runtime.io.AtomicFile;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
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
    TrialConfig config = model.config();
    ObjectNode header = Json.object();
    header.set("model", Json.tree(model.info()));
    header.set("target", model.target());
    header.set("universe", Json.tree(model.framing().universe()));
    header.set("input", Json.tree(model.compatibility()));
    header
        .put("mode", config.learner().name().toUpperCase(Locale.ROOT))
        .putArray("parts")
        .addAll(config.parts());
    header.put("parameters", config.parameters());
    if (config.head() != null) {
      header.set("head", config.head());
    }
    Precedents.Source history = model.history();
    State state =
        State.builder()
            .put("scale", history.scale())
            .put("files", Catalog.pack(model.files()))
            .put("pipeline", model.pipeline().state())
            .put("history", Snapshots.of(new Dataset(history.stretches(), List.of(), List.of())))
            .put(
                "trained",
                new long[] {
                  history.span().trainFrom(), history.span().testFrom(), model.firstForecast()
                })
            .build();
    try {
      RunFolder.ensureFolder(file.toAbsolutePath().resolveSibling(""));
      AtomicFile.write(file, StateFile.toBytes(header, state));
    } catch (IOException e) {
      throw new StorageException(file, e);
    }
  }

  public static Model read(Path file, Catalog providers) {
    return restore(StateFile.read(file), file, providers);
  }

  static FittedModel read(InputFile file, Catalog providers) {
    return restore(StateFile.fromBytes(file.bytes(), file.name()), Path.of(file.name()), providers);
  }

  private static FittedModel restore(StateFile.Contents contents, Path file, Catalog providers) {
    ObjectNode header = modelHeader(contents, file);
    try {
      State state = contents.state();
      Catalog catalog = providers.carrying(state.has("files") ? state.child("files") : State.EMPTY);
      ModelInfo info = Json.value(header.path("model"), ModelInfo.class);

      Catalog.Defaults defaults = new Catalog.Defaults(false, false);
      JsonNode target = catalog.resolve(Kind.TARGET, header.path("target"), "/target", defaults);
      Target built = catalog.build(Target.class, target, "/target");
      // Costs and the level of intervals matter only to fitting and scoring.
      Problem problem = Problems.of(built, 0, 0);
      Learner learner = problem.learners().named(header.path("mode").asString());
      TrialConfig config =
          new TrialConfig(
              learner,
              header
                  .path("parts")
                  .valueStream()
                  .<JsonNode>map(
                      part -> catalog.resolve(learner.partKind(), part, "/arm", defaults))
                  .toList(),
              header.has("head")
                  ? catalog.resolve(Kind.HEAD, header.get("head"), "/head", defaults)
                  : null,
              header.path("parameters").asString());
      // Format 1 has no universe and no scale, and always holds an encoder's training prices.
      Universe universe =
          header.has("universe")
              ? Json.value(header.get("universe"), Universe.class)
              : Universe.ALL;
      Framing framing =
          new Framing(
              info.window(),
              info.lookBack(),
              built,
              problem.labelling().orElseThrow(),
              info.classes(),
              universe,
              Outside.NONE);
      List<Bars> history = Snapshots.dataset(state.child("history")).stretches();
      long[] trained = state.longs("trained");
      return new FittedModel(
          info,
          target,
          problem,
          framing,
          config,
          problem
              .scoring()
              .restored(
                  learner.restore(
                      config,
                      framing,
                      problem.scoring().innerState(state.child("pipeline")),
                      catalog),
                  state.child("pipeline")),
          header.has("input")
              ? Json.value(header.get("input"), Compatibility.class)
              : Compatibility.of(info, history, true, 1, false),
          new Precedents.Source(
              history,
              new Span(trained[0], trained[1], trained[1]),
              info.trainingRows(),
              state.has("scale") ? state.doubles("scale") : new double[0]),
          trained[2],
          files(catalog, target, config),
          new Memo());
    } catch (RuntimeException e) {
      throw new InputException(
          "%s cannot be loaded: %s. If it was fitted with a plugin, load that plugin too."
              .formatted(file, e.getMessage()),
          e);
    }
  }

  /** The files that a model's components name. */
  static List<InputFile> files(Catalog catalog, JsonNode target, TrialConfig config) {
    Set<InputFile> files = new LinkedHashSet<>(catalog.files(Kind.TARGET, target));
    config.parts().forEach(part -> files.addAll(catalog.files(config.learner().partKind(), part)));
    if (config.head() != null) {
      files.addAll(catalog.files(Kind.HEAD, config.head()));
    }
    return List.copyOf(files);
  }

  private static ObjectNode modelHeader(StateFile.Contents contents, Path file) {
    int format = contents.header().path("model").path("format").asInt(0);
    if (format < 1 || format > ModelInfo.FORMAT) {
      throw new InputException(
          format > ModelInfo.FORMAT
              ? "%s is a model of format %d, from a newer GLAD; upgrade to load it"
                  .formatted(file, format)
              : file + " is not a GLAD model");
    }
    return contents.header();
  }
}
