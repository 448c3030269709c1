package glad.eval.design;

import glad.api.ConfigException;
import glad.api.Kind;
import glad.eval.keys.FusedKeys;
import glad.eval.result.StudyKind;
import glad.runtime.Catalog;
import glad.runtime.Json;
import glad.runtime.config.Keys;
import glad.runtime.config.Mistakes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Reads a study's arms and heads. A mistaken one is noted, and keeps its name for gates. */
record Arms(StudyKind kind, Catalog catalog, Catalog.Defaults defaults, Mistakes mistakes) {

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

  /** The arms of a study that names none, as JSON. */
  static String defaultArms(StudyKind kind) {
    return switch (kind) {
      case CLASSIFICATION ->
          """
          {"context": "context", "raw": "raw", "shapelets": "shapelets", "cnn": "contrastive",
           "cnn-triplet": {"type": "contrastive", "backbone": "causal-cnn",
                           "augment": ["scale", "jitter"], "miner": "hard",
                           "loss": {"type": "triplet", "margin": 0.2}},
           "cnn-untrained": {"type": "contrastive", "steps": 0},
           "fused": {"type": "fused", "of": ["context", "shapelets", "cnn"]}}
          """;
      case FORECAST -> "[\"ridge\", \"informer\", \"glad\"]";
      case CASES -> "[\"raw\", \"shapelets\", \"rdst\", \"minirocket\"]";
    };
  }

  static String defaultHeads(StudyKind kind) {
    return kind == StudyKind.CASES ? "[\"ridge\"]" : "[\"logistic\", \"linear-svm\"]";
  }

  /** The no-skill arm, then the study's arms in order. */
  List<Arm> arms(@Nullable JsonNode json) {
    Map<String, Entry> specs = named(json, defaultArms(kind), "/arms");
    boolean forecast = kind == StudyKind.FORECAST;
    String noSkill = forecast ? Arm.LAST_VALUE : Arm.BASE_RATE;
    Entry stated = specs.remove(noSkill);
    if (stated != null && !stated.typeName().equals(noSkill)) {
      throw stated.fault("the name \"" + noSkill + "\" is kept for the no-skill arm");
    }
    List<Arm> arms = new ArrayList<>();
    arms.add(
        forecast
            ? arm(
                noSkill,
                stated != null && json != null && json.has(noSkill)
                    ? stated
                    : new Entry(Json.tree(noSkill), "/arms"),
                specs)
            : new Arm(noSkill, Arm.Mode.PRIOR, List.of()));
    specs.forEach(
        (name, spec) ->
            arms.add(
                mistakes
                    .attempt(() -> arm(name, spec, specs))
                    .orElse(new Arm(name, Arm.Mode.PRIOR, List.of()))));
    return List.copyOf(arms);
  }

  Map<String, JsonNode> heads(@Nullable JsonNode json) {
    Map<String, JsonNode> heads = new LinkedHashMap<>();
    named(json, defaultHeads(kind), "/heads")
        .forEach(
            (name, spec) ->
                heads.put(
                    name,
                    mistakes
                        .attempt(() -> resolve(Kind.HEAD, spec))
                        .orElse(MissingNode.getInstance())));
    return heads;
  }

  private Arm arm(String name, Entry spec, Map<String, Entry> all) {
    if (kind == StudyKind.FORECAST) {
      return new Arm(name, Arm.Mode.FORECAST, List.of(resolve(Kind.FORECASTER, spec)));
    }
    if (!spec.typeName().equals(Arm.FUSED)) {
      return new Arm(name, Arm.Mode.CONCAT, List.of(encoder(spec)));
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
      if (target.node().isString() && !catalog.has(Kind.ENCODER, target.typeName())) {
        List<String> choices = new ArrayList<>(all.keySet());
        choices.remove(name);
        choices.addAll(catalog.names(Kind.ENCODER));
        Keys.oneOf(target.typeName(), choices.stream().distinct().toList(), target.path());
      }
      parts.add(encoder(target));
    }
    return new Arm(name, Arm.Mode.valueOf(fused.mode().name()), parts);
  }

  private JsonNode encoder(Entry spec) {
    String type = spec.typeName();
    if (!catalog.has(Kind.ENCODER, type)) {
      String encoders = String.join(", ", catalog.names(Kind.ENCODER));
      if (catalog.has(Kind.FORECASTER, type)) {
        throw spec.fault(
            "\"%s\" is a forecaster, which needs \"target\": \"close\"; the encoders are %s"
                .formatted(type, encoders));
      }
      JsonNode usual = Json.parse(defaultArms(StudyKind.CLASSIFICATION)).path(type);
      if (!usual.isMissingNode()) {
        throw spec.fault(
            "\"%s\" is an arm of the default study, not an encoder; write \"%s\": %s. The encoders are %s"
                .formatted(type, type, usual, encoders));
      }
    }
    return resolve(Kind.ENCODER, spec);
  }

  private JsonNode resolve(Kind part, Entry spec) {
    return catalog.resolve(part, spec.node(), spec.path(), defaults);
  }

  /** An object of named components, or a list of components that go by their types. */
  private static Map<String, Entry> named(@Nullable JsonNode given, String usual, String path) {
    JsonNode json = given == null ? Json.parse(usual) : given;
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
