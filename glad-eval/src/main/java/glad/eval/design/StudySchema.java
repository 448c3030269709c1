package glad.eval.design;

import glad.runtime.Catalog;
import glad.runtime.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schema of study files: the study's own keys, and every provider's settings. */
public final class StudySchema {
  private StudySchema() {}

  public static String of(Catalog catalog) {
    try (InputStream json = StudySchema.class.getResourceAsStream("study.schema.json")) {
      ObjectNode schema = (ObjectNode) Json.parseOwn(Objects.requireNonNull(json).readAllBytes());
      schema.withObjectProperty("$defs").setAll(catalog.schemaDefinitions());
      return Json.pretty(schema);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
