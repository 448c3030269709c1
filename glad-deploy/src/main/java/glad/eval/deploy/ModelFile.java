package glad.eval.deploy;

import glad.api.InputException;
import glad.api.InputFile;
import glad.api.Kind;
import glad.api.series.Bars;
import glad.api.state.State;
import glad.api.target.Target;
import glad.eval.data.Dataset;
import glad.eval.data.Snapshots;
import glad.eval.model.Model;
import glad.eval.model.ModelInfo;
import glad.eval.outside.Outside;
import glad.eval.panel.Framing;
import glad.eval.panel.Span;
import glad.eval.universe.Universe;
import glad.eval.watch.HeldOut;
import glad.runtime.Catalog;
import glad.runtime.file.FileFaults;
import glad.runtime.io.AtomicFile;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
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

  static void write(ModelContents model, Universe universe, Path file) {
    requireReplaceable(file);
    ObjectNode header = Json.object();
    header.set("model", Json.tree(model.info()));
    header.set("target", model.target());
    header.set("universe", Json.tree(universe));
    header.set("input", Json.tree(model.compatibility()));
    header.set("reading", model.reading().keys());
    header.set("joins", Json.tree(model.joins()));
    header.set("heldOut", Json.tree(model.heldOut()));
    if (model.kind().scoring().interval() > 0) {
      header.put("interval", model.kind().scoring().interval());
    }
    model.fit().describe(header);
    Precedents.Source history = model.history();
    State.Builder state =
        State.builder()
            .put("peers", model.peers().state())
            .put("scale", history.scale())
            .put("files", Catalog.pack(model.files()))
            .put("pipeline", model.pipeline().state())
            .put("history", Snapshots.of(new Dataset(history.stretches(), List.of(), List.of())))
            .put(
                "trained",
                new long[] {
                  history.span().trainFrom(), history.span().testFrom(), model.firstForecast()
                });
    if (model.noSkill() != null) {
      model.noSkill().describe(header.putObject("noSkill"));
      state.put("noSkill", model.noSkill().pipeline().state());
    }
    try {
      AtomicFile.write(file, StateFile.toBytes(header, state.build()));
    } catch (IOException e) {
      throw FileFaults.writing(file, e);
    }
  }

  public static Model read(Path file, Catalog providers, ModelKind.Finder kinds) {
    return restore(StateFile.read(file), file, providers, kinds);
  }

  static FittedModel read(InputFile file, Catalog providers, ModelKind.Finder kinds) {
    return restore(
        StateFile.fromBytes(file.bytes(), file.name()), Path.of(file.name()), providers, kinds);
  }

  private static FittedModel restore(
      StateFile.Contents contents, Path file, Catalog providers, ModelKind.Finder kinds) {
    ObjectNode header = modelHeader(contents, file);
    try {
      State state = contents.state();
      Catalog catalog = providers.carrying(state.has("files") ? state.child("files") : State.EMPTY);
      ModelInfo info = Json.value(header.path("model"), ModelInfo.class);

      JsonNode target = Fit.resolved(Kind.TARGET, header.path("target"), "/target", catalog);
      Target built = catalog.build(Target.class, target, "/target");
      ModelKind kind = kinds.of(built, header.path("interval").asDouble(0));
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
              kind.labelling(),
              info.classes(),
              universe,
              Outside.NONE);
      List<Bars> history = Snapshots.dataset(state.child("history")).stretches();
      long[] trained = state.longs("trained");
      Fit fit = Fit.restore(header, state.child("pipeline"), kind, framing, catalog);
      ModelContents model =
          new ModelContents(
              info,
              kind,
              target,
              fit,
              header.has("noSkill")
                  ? Fit.restore(
                      header.get("noSkill"), state.child("noSkill"), kind, framing, catalog)
                  : null,
              header.has("heldOut")
                  ? Json.value(header.get("heldOut"), HeldOut.class)
                  : HeldOut.UNKNOWN,
              header.has("input")
                  ? Json.value(header.get("input"), Compatibility.class)
                  : Compatibility.of(info, history, true, 1, false),
              state.has("peers")
                  ? TrainingPeers.restore(info.symbols(), state.child("peers"))
                  : TrainingPeers.ANY,
              new Reading(header.withObjectProperty("reading")),
              header
                  .path("joins")
                  .valueStream()
                  .map(join -> Json.value(join, StoredJoin.class))
                  .toList(),
              new Precedents.Source(
                  history,
                  new Span(trained[0], trained[1], trained[1]),
                  info.trainingRows(),
                  state.has("scale") ? state.doubles("scale") : new double[0]),
              trained[2],
              fit.files(target, catalog));
      return new FittedModel(model, framing, catalog);
    } catch (RuntimeException e) {
      throw new InputException(
          "%s cannot be loaded: %s. If it was fitted with a plugin, load that plugin too."
              .formatted(file, e.getMessage()),
          e);
    }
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
