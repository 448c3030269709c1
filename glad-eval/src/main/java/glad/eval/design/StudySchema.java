package glad.eval.design;

import glad.eval.fit.Arm;
import glad.eval.keys.FusedKeys;
import glad.eval.keys.PredictionsKeys;
import glad.eval.keys.StudyKeys;
import glad.eval.result.Metric;
import glad.runtime.Catalog;
import glad.runtime.config.Keys;
import glad.runtime.io.Json;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schema of study files: the study's own keys, and every provider's settings. */
public final class StudySchema {
  private static final String NAMED_OR_LISTED =
      """
      {"anyOf": [{"type": "object", "additionalProperties": X}, {"type": "array", "items": X}, X]}
      """;

  private StudySchema() {}

  public static String of(Catalog catalog) {
    List<String> metrics =
        Problems.ALL.stream()
            .flatMap(kind -> kind.metrics().stream())
            .map(Metric::name)
            .distinct()
            .toList();
    ObjectNode schema =
        Json.object().put("$schema", "https://json-schema.org/draft/2020-12/schema");
    schema.put("title", "GLAD study").setAll(Keys.schema(StudyKeys.class));
    ObjectNode definitions = schema.putObject("$defs").setAll(catalog.schemaDefinitions());
    definitions.putObject("metric").set("enum", Json.tree(metrics));
    definitions.putObject("increment").set("enum", Json.tree(Gate.INCREMENTS));
    definitions.putObject("verdict").set("enum", Json.tree(Gate.FINDINGS));
    definitions
        .putObject("arm")
        .putArray("anyOf")
        .add(Json.object().put("$ref", "#/$defs/encoder"))
        .add(Json.object().put("$ref", "#/$defs/forecaster"))
        .add(
            Json.parse(
                "{\"enum\": [\"base-rate\", {\"type\": \"base-rate\"}, \"mean\", {\"type\": \"mean\"}]}"))
        .add(trustable(Keys.schema(FusedKeys.class)))
        .add(trustable(Keys.schema(PredictionsKeys.class)));
    definitions.properties().stream()
        .filter(entry -> entry.getKey().matches("(encoder|forecaster)\\..*"))
        .forEach(entry -> trustable((ObjectNode) entry.getValue()));
    for (String part : List.of("arm", "head")) {
      String one = Json.object().put("$ref", "#/$defs/" + part).toString();
      definitions.set(part + "s", Json.parse(NAMED_OR_LISTED.replace("X", one)));
    }
    return Json.pretty(schema);
  }

  private static ObjectNode trustable(ObjectNode arm) {
    arm.withObjectProperty("properties")
        .putObject(Arm.TRUSTED)
        .put("type", "boolean")
        .put("description", "On an arm: its outside inputs are never suspect.");
    return arm;
  }
}
