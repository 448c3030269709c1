package glad.eval.design;

import glad.api.Kind;
import glad.eval.result.StudyKind;
import glad.runtime.Catalog;
import glad.runtime.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Reads a study's arms and heads. */
record Arms(StudyKind kind, Catalog catalog, Catalog.Defaults defaults) {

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
  List<Arm> arms(Fields json) {
    Map<String, Fields> specs = named(json.or(defaultArms(kind)));
    boolean forecast = kind == StudyKind.FORECAST;
    String noSkill = forecast ? Arm.LAST_VALUE : Arm.BASE_RATE;
    Fields stated = specs.remove(noSkill);
    if (stated != null && !stated.typeName().equals(noSkill)) {
      throw stated.fault("the name \"" + noSkill + "\" is kept for the no-skill arm");
    }
    List<Arm> arms = new ArrayList<>();
    arms.add(
        forecast
            ? arm(noSkill, json.get(noSkill).or("\"" + noSkill + "\""), specs)
            : new Arm(noSkill, Arm.Mode.PRIOR, List.of()));
    specs.forEach((name, spec) -> arms.add(arm(name, spec, specs)));
    return List.copyOf(arms);
  }

  Map<String, JsonNode> heads(Fields json) {
    Map<String, JsonNode> heads = new LinkedHashMap<>();
    named(json.or(defaultHeads(kind)))
        .forEach((name, spec) -> heads.put(name, resolve(Kind.HEAD, spec)));
    return heads;
  }

  private Arm arm(String name, Fields spec, Map<String, Fields> all) {
    if (kind == StudyKind.FORECAST) {
      return new Arm(name, Arm.Mode.FORECAST, List.of(resolve(Kind.FORECASTER, spec)));
    }
    if (!spec.typeName().equals(Arm.FUSED)) {
      return new Arm(name, Arm.Mode.CONCAT, List.of(encoder(spec)));
    }
    List<Fields> branches = spec.get("of").elements();
    if (branches.size() < 2 || branches.size() > 16) {
      throw spec.get("of").expected("a list of 2 to 16 arms or encoders to fuse");
    }
    spec.only("type", "of", "mode");
    String mode = spec.get("mode").or("\"stack\"").oneOf(List.of("stack", "concat"));
    List<JsonNode> parts = new ArrayList<>();
    for (Fields branch : branches) {
      Fields target = branch.node().isString() ? all.getOrDefault(branch.text(), branch) : branch;
      if (target.typeName().equals(Arm.FUSED)) {
        throw branch.fault("a fused arm cannot be a branch; list its encoders here instead");
      }
      if (target.node().isString() && !catalog.has(Kind.ENCODER, target.text())) {
        List<String> choices = new ArrayList<>(all.keySet());
        choices.remove(name);
        choices.addAll(catalog.names(Kind.ENCODER));
        target.oneOf(choices.stream().distinct().toList());
      }
      parts.add(encoder(target));
    }
    return new Arm(name, mode.equals("stack") ? Arm.Mode.STACK : Arm.Mode.CONCAT, parts);
  }

  private JsonNode encoder(Fields spec) {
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

  private JsonNode resolve(Kind part, Fields spec) {
    return catalog.resolve(part, spec.node(), spec.path(), defaults);
  }

  /** An object of named components, or a list of components that go by their types. */
  private static Map<String, Fields> named(Fields json) {
    Map<String, Fields> specs = new LinkedHashMap<>();
    if (json.node().isObject() && !json.node().has("type")) {
      json.keys().forEach(name -> specs.put(name, json.get(name)));
    } else {
      for (Fields spec : json.elements()) {
        if (spec.typeName().isEmpty()) {
          throw spec.expected("a name, or an object with a \"type\"");
        }
        if (specs.put(spec.typeName(), spec) != null) {
          throw spec.fault(
              "\"%s\" is listed twice; to have both, name them: {\"a\": {...}, \"b\": {...}}"
                  .formatted(spec.typeName()));
        }
      }
    }
    if (specs.isEmpty() || specs.keySet().stream().anyMatch(String::isBlank)) {
      throw json.expected("at least one entry, each with a name");
    }
    return specs;
  }
}
