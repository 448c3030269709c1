package glad.eval.design;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.eval.fit.Arm;
import glad.eval.fit.Learner;
import glad.eval.fit.SuppliedLearner;
import glad.eval.keys.FusedKeys;
import glad.eval.keys.PredictionsKeys;
import glad.eval.kind.Learners;
import glad.eval.problem.classes.WindowClasses;
import glad.runtime.Catalog;
import glad.runtime.config.Keys;
import glad.runtime.config.Mistakes;
import glad.runtime.io.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a study's arms and heads. A mistaken one is noted, and keeps its name for gates. */
record Arms(Learners learners, Catalog catalog, Catalog.Defaults defaults, Mistakes mistakes) {

  /** A component as the study has it. */
  private record Entry(JsonNode node, String path) {
    /** The name in {@code "name"} or {@code {"type": "name"}}; empty text if there is none. */
    String typeName() {
      return (node.isObject() ? node.path("type") : node).stringValueOpt().orElse("");
    }

    ConfigException fault(String problem) {
      return new ConfigException(path, problem);
    }
  }

  /** The no-skill arm, then the study's arms in order. */
  List<Arm> arms(JsonNode json) {
    Map<String, Entry> specs = named(json, "/arms");
    Set<String> trusted = new HashSet<>();
    specs.replaceAll((name, spec) -> withoutTrust(spec, () -> trusted.add(name)));
    String noSkill = learners.noSkillName();
    Entry stated = specs.remove(noSkill);
    if (stated != null && !stated.typeName().equals(noSkill)) {
      throw stated.fault("the name \"" + noSkill + "\" is kept for the no-skill arm");
    }
    List<Arm> arms = new ArrayList<>();
    // Where it is fitted like any arm, it is a component like any other.
    arms.add(
        learners.noSkill().equals(learners.plain())
            ? arm(
                noSkill,
                stated != null && json.has(noSkill)
                    ? stated
                    : new Entry(Json.tree(noSkill), "/arms"),
                specs)
            : new Arm(noSkill, learners.noSkill(), List.of()));
    specs.forEach(
        (name, spec) ->
            arms.add(
                mistakes
                    .attempt(
                        () ->
                            spec.typeName().equals(PredictionsKeys.TYPE)
                                ? given(name, spec, arms.get(0))
                                : arm(name, spec, specs))
                    .orElse(new Arm(name, learners.noSkill(), List.of()))));
    return arms.stream()
        .map(arm -> new Arm(arm.name(), arm.learner(), arm.parts(), trusted.contains(arm.name())))
        .toList();
  }

  /** Trust is the arm's own key, and no setting of its component. */
  private static Entry withoutTrust(Entry spec, Runnable trust) {
    JsonNode trusted = spec.node().path(Arm.TRUSTED);
    if (trusted.isMissingNode()) {
      return spec;
    }
    if (!trusted.isBoolean()) {
      throw new ConfigException(spec.path() + "/" + Arm.TRUSTED, "must be true or false");
    }
    if (trusted.asBoolean()) {
      trust.run();
    }
    return new Entry(((ObjectNode) spec.node()).deepCopy().without(Arm.TRUSTED), spec.path());
  }

  Map<String, JsonNode> heads(JsonNode json) {
    Map<String, JsonNode> heads = new LinkedHashMap<>();
    named(json, "/heads")
        .forEach(
            (name, spec) ->
                heads.put(
                    name,
                    mistakes
                        .attempt(() -> resolve(Kind.HEAD, spec))
                        .orElse(MissingNode.getInstance())));
    return heads;
  }

  private Arm given(String name, Entry spec, Arm noSkill) {
    SuppliedLearner learner =
        new SuppliedLearner(
            name,
            spec.node(),
            Keys.bind(PredictionsKeys.class, spec.node(), spec.path(), mistakes),
            learners
                .supplied()
                .orElseThrow(
                    () -> spec.fault("only a study of prices takes predictions from a file")),
            Trials.of(noSkill, null, 1).get(0));
    return new Arm(name, learner, List.of());
  }

  private Arm arm(String name, Entry spec, Map<String, Entry> all) {
    if (learners.plain().partKind() != Kind.ENCODER) {
      return new Arm(name, learners.plain(), List.of(resolve(learners.plain().partKind(), spec)));
    }
    if (!spec.typeName().equals(Arm.FUSED)) {
      return new Arm(name, learners.plain(), List.of(encoder(spec)));
    }
    FusedKeys fused = Keys.bind(FusedKeys.class, spec.node(), spec.path(), mistakes);
    if (fused.of().size() < 2 || fused.of().size() > 16) {
      throw new ConfigException(spec.path() + "/of", "must list 2 to 16 arms or encoders to fuse");
    }
    List<JsonNode> parts = new ArrayList<>();
    for (JsonNode node : fused.of()) {
      Entry branch = new Entry(node, spec.path() + "/of/" + parts.size());
      Entry target = node.isString() ? all.getOrDefault(branch.typeName(), branch) : branch;
      if (target.typeName().equals(Arm.FUSED)) {
        throw branch.fault("a fused arm cannot be a branch; list its encoders here instead");
      }
      if (target.typeName().equals(PredictionsKeys.TYPE)) {
        throw branch.fault(
            "predictions have no embedding to fuse; join their table and name its column in a \"columns\" arm");
      }
      if (target.node().isString() && !catalog.has(Kind.ENCODER, target.typeName())) {
        List<String> choices = new ArrayList<>(all.keySet());
        choices.remove(name);
        choices.addAll(catalog.names(Kind.ENCODER));
        Keys.oneOf(target.typeName(), choices.stream().distinct().toList(), target.path());
      }
      parts.add(encoder(target));
    }
    List<String> modes = learners.fusions().stream().map(Learner::name).toList();
    String mode =
        fused.mode() == null ? modes.get(0) : fused.mode().name().toLowerCase(Locale.ROOT);
    return new Arm(name, learners.named(Keys.oneOf(mode, modes, spec.path() + "/mode")), parts);
  }

  private JsonNode encoder(Entry spec) {
    String type = spec.typeName();
    if (!catalog.has(Kind.ENCODER, type)) {
      String encoders = String.join(", ", catalog.names(Kind.ENCODER));
      if (catalog.has(Kind.FORECASTER, type)) {
        throw spec.fault(
            "\"%s\" is a forecaster, which needs \"target\": \"close\" or \"series\"; the encoders are %s"
                .formatted(type, encoders));
      }
      JsonNode known = Json.parse(WindowClasses.ARMS).path(type);
      if (!known.isMissingNode()) {
        throw spec.fault(
            "\"%s\" is an arm of the default study, not an encoder; write \"%s\": %s. The encoders are %s"
                .formatted(type, type, known, encoders));
      }
    }
    return resolve(Kind.ENCODER, spec);
  }

  private JsonNode resolve(Kind part, Entry spec) {
    return catalog.resolve(part, spec.node(), spec.path(), defaults);
  }

  /** An object of named components, or a list of components that go by their types. */
  private static Map<String, Entry> named(JsonNode json, String path) {
    Map<String, Entry> specs = new LinkedHashMap<>();
    if (json.isObject() && !json.has("type")) {
      json.forEachEntry((name, node) -> specs.put(name, new Entry(node, path + "/" + name)));
    } else {
      for (JsonNode node : json.isArray() ? json.values() : List.of(json)) {
        Entry spec = new Entry(node, json.isArray() ? path + "/" + specs.size() : path);
        if (spec.typeName().isEmpty()) {
          throw spec.fault("must be a name, or an object with a \"type\"");
        }
        if (specs.put(spec.typeName(), spec) != null) {
          throw spec.fault(
              "\"%s\" is listed twice; to have both, name them: {\"a\": {...}, \"b\": {...}}"
                  .formatted(spec.typeName()));
        }
      }
    }
    if (specs.isEmpty() || specs.keySet().stream().anyMatch(String::isBlank)) {
      throw new ConfigException(path, "needs at least one entry, each with a name");
    }
    return specs;
  }
}
