package glad.eval.plan;

import glad.eval.data.Snapshots;
import glad.eval.design.Design;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.nio.file.Path;
import tools.jackson.databind.node.ObjectNode;

/** A plan as bytes: the study and its data, so that another process needs no files of ours. */
public final class PlanFile {
  private PlanFile() {}

  /** The plan's bytes, with the caller's own entries in {@code header}. */
  public static byte[] write(Plan plan, ObjectNode header) {
    // As text, because the order of the arms matters and headers are stored with sorted keys.
    header.put("study", Json.pretty(plan.design().resolved()));
    header.put("folder", plan.design().folder().toString());
    header.put("arithmetic", Plan.arithmetic());
    return StateFile.toBytes(header, Snapshots.of(plan.data()));
  }

  /** The plan again, with its cells keyed for the given arithmetic. */
  public static Plan read(StateFile.Contents contents, Catalog catalog, String arithmetic) {
    ObjectNode header = contents.header();
    Design design =
        Design.of(
            Json.parse(header.path("study").asString()),
            Path.of(header.path("folder").asString()),
            catalog);
    return Plan.of(design, Snapshots.dataset(contents.state()), catalog, arithmetic);
  }

  /** The arithmetic of the process that wrote the plan. */
  public static String arithmetic(StateFile.Contents contents) {
    return contents.header().path("arithmetic").asString();
  }
}
