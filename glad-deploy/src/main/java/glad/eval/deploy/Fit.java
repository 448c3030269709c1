package glad.eval.deploy;

import glad.api.InputFile;
import glad.api.Kind;
import glad.api.state.State;
import glad.eval.fit.FoldFits;
import glad.eval.fit.Learner;
import glad.eval.fit.Memo;
import glad.eval.fit.Pipeline;
import glad.eval.fit.TrialConfig;
import glad.eval.fit.Tuned;
import glad.eval.kind.Learners;
import glad.eval.kind.Scoring;
import glad.eval.panel.Fold;
import glad.eval.panel.Framing;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A pipeline, with the trial that it was fitted as. */
record Fit(TrialConfig config, Pipeline pipeline) {

  static Fit of(Tuned.Winner winner) {
    return new Fit(winner.config(), winner.pipeline());
  }

  /** Names its components and their settings. */
  void describe(ObjectNode header) {
    header
        .put("mode", config.learner().name().toUpperCase(Locale.ROOT))
        .putArray("parts")
        .addAll(config.parts());
    header.put("parameters", config.parameters());
    if (config.head() != null) {
      header.set("head", config.head());
    }
  }

  static Fit restore(
      JsonNode header, State state, ModelKind kind, Framing framing, Catalog catalog) {
    Learner learner = kind.learners().named(header.path("mode").asString());
    TrialConfig config =
        new TrialConfig(
            learner,
            header
                .path("parts")
                .valueStream()
                .map(part -> resolved(learner.partKind(), part, "/arm", catalog))
                .toList(),
            header.has("head") ? resolved(Kind.HEAD, header.get("head"), "/head", catalog) : null,
            header.path("parameters").asString());
    Scoring scoring = kind.scoring();
    return new Fit(
        config,
        scoring.restored(
            learner.restore(config, framing, scoring.innerState(state), catalog), state));
  }

  /** The no-skill forecast of a fold's training rows. */
  static Pipeline noSkill(Fold fold, Learners learners, Catalog catalog) {
    Learner learner = learners.noSkill();
    // Where it is fitted like any arm, it is a component like any other.
    List<JsonNode> parts =
        learner.equals(learners.plain())
            ? List.of(
                resolved(learner.partKind(), Json.tree(learners.noSkillName()), "/arm", catalog))
            : List.of();
    return learner
        .trial(
            new FoldFits(catalog, fold, 1, new Memo()), new TrialConfig(learner, parts, null, "{}"))
        .finish()
        .get();
  }

  static JsonNode resolved(Kind kind, JsonNode config, String path, Catalog catalog) {
    return catalog.resolve(kind, config, path, Catalog.Defaults.FIXED);
  }

  /** The files that its components and this target name. */
  List<InputFile> files(JsonNode target, Catalog catalog) {
    Set<InputFile> files = new LinkedHashSet<>(catalog.files(Kind.TARGET, target));
    config.parts().forEach(part -> files.addAll(catalog.files(config.learner().partKind(), part)));
    if (config.head() != null) {
      files.addAll(catalog.files(Kind.HEAD, config.head()));
    }
    return List.copyOf(files);
  }
}
