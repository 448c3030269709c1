package glad.eval.output;

import glad.api.InputException;
import glad.eval.design.Problems;
import glad.eval.problem.Problem;
import glad.eval.result.Briefing;
import glad.eval.result.DataQuality;
import glad.eval.result.RunResults;
import glad.eval.result.StudyKind;
import glad.eval.store.RunFolder;
import glad.runtime.io.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The results of a run folder, in any format that a release has written. */
public final class ResultsFile {
  static final String NAME = "explain/results.json";

  private ResultsFile() {}

  /** What a finished run found. */
  public static RunResults read(Path runFolder) {
    Path file = runFolder.resolve(NAME);
    if (!Files.isRegularFile(file)) {
      throw new InputException(runFolder + " is not a finished run folder: it has no " + NAME);
    }
    JsonNode json = Json.readOwn(file);
    RunFolder.requireKnownFormat(json, file);
    try {
      if (json.path("format").asInt() == 1) {
        upgradeFirstFormat((ObjectNode) json);
      }
      if (json.path("format").asInt() < 3) {
        ((ObjectNode) json).set("briefing", Json.tree(Briefing.NONE));
        json.withArrayProperty("paths");
        json.path("increments").forEach(each -> ((ObjectNode) each).put("head", ""));
      }

      return Json.value(json, RunResults.class);
    } catch (RuntimeException e) {
      throw new InputException(file + " is damaged; run the study again to rewrite it", e);
    }
  }

  /** Format 1 had no increments, and left the metrics of each kind of study to its readers. */
  private static void upgradeFirstFormat(ObjectNode json) {
    json.put("headline", "").putArray("increments");
    json.putArray("rankings");
    json.putArray("numbers");
    json.set("dataQuality", Json.tree(new DataQuality(List.of(), List.of(), null)));
    ObjectNode overview = json.withObjectProperty("overview");
    Problem.Traits traits = Problems.traits(StudyKind.valueOf(overview.path("kind").asString()));
    overview.put("loss", traits.loss()).set("metrics", Json.tree(traits.metrics()));
  }
}
