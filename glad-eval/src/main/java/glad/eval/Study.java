package glad.eval;

import glad.api.InputException;
import glad.runtime.io.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A study as the user wrote it, from a file or composed in code. It is immutable, and is checked
 * when {@link Glad} uses it.
 */
public final class Study {
  private final Spec spec;
  private final Path folder;

  private Study(Spec spec, Path folder) {
    this.spec = spec;
    this.folder = folder.toAbsolutePath().normalize();
  }

  /** Reads a study file. Its paths are relative to its folder; its name defaults to the file's. */
  public static Study read(Path file) {
    Path folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    Study study = from(Json.read(file), folder, file.toString());
    String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.jsonc?$", "");
    return study.spec.has("name") ? study : study.with("name", stem);
  }

  /** A study from JSON text, whose paths are relative to {@code folder}. */
  public static Study parse(String json, Path folder) {
    return from(Json.parse(json), folder, "the study");
  }

  /** The default study of these price files or folders. */
  public static Study of(Path... prices) {
    return new Study(Spec.empty(), Path.of("")).withPrices(List.of(prices));
  }

  private static Study from(JsonNode json, Path folder, String origin) {
    if (!(json instanceof ObjectNode object)) {
      throw new InputException(
          origin + ": a study is a JSON object, such as {\"data\": {\"path\": \"prices.csv\"}}");
    }
    JsonNode data = object.path("data");
    if (data.isString() || data.isArray()) {
      object.putObject("data").set("path", data);
    }
    return new Study(new Spec(object), folder);
  }

  /** A copy with one top-level key set; see {@link Spec#with} for the values. */
  public Study with(String key, Object value) {
    return new Study(spec.with(key, value), folder);
  }

  /** A copy with one key of {@code data} set, such as {@code from}. */
  public Study withData(String key, Object value) {
    return with("data", spec.child("data").with(key, value));
  }

  /** A copy with one more arm. The first arm added replaces the default arms. */
  public Study withArm(String name, Spec arm) {
    return with("arms", spec.child("arms").with(name, arm));
  }

  /** A copy that reads these files or folders, or for a benchmark this folder of sets. */
  public Study withPrices(List<Path> paths) {
    List<Path> absolute = paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    String key = spec.child("data").has("sets") ? "sets" : "path";
    return withData(key, absolute.size() == 1 ? absolute.get(0) : absolute);
  }

  /** The folder that relative paths start from. */
  public Path folder() {
    return folder;
  }

  public String toJson() {
    return spec.toJson();
  }
}
