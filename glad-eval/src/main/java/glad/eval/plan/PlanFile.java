package glad.eval.plan;

import glad.api.InputException;
import glad.api.state.State;
import glad.eval.data.Snapshots;
import glad.eval.design.Design;
import glad.eval.outside.Outside;
import glad.runtime.Catalog;
import glad.runtime.io.Json;
import glad.runtime.io.StateFile;
import java.nio.file.Path;
import tools.jackson.databind.node.ObjectNode;

/**
 * A plan as bytes: the study, its data and its files, so that another process needs no files of
 * ours.
 */
public final class PlanFile {
  private PlanFile() {}

  /** The plan's bytes, with the caller's own entries in {@code header}. */
  public static byte[] write(Plan plan, ObjectNode header) {
    // As text, because the order of the arms matters and headers are stored with sorted keys.
    header.put("study", Json.pretty(plan.design().resolved()));
    header.put("folder", plan.design().folder().toString());
    header.put("arithmetic", Plan.arithmetic());
    State state =
        State.builder()
            .put("data", Snapshots.of(plan.data()))
            .put("outside", plan.data().outside().state())
            .put("files", Catalog.pack(plan.catalog().files()))
            .build();
    return StateFile.toBytes(header, state);
  }

  /** The plan again, with its cells keyed for the given arithmetic. */
  public static Plan read(StateFile.Contents contents, Catalog providers, String arithmetic) {
    if (!contents.state().has("data")) {
      throw new InputException("this plan was made by another version of GLAD; use the same one");
    }
    Catalog catalog = providers.carrying(contents.state().child("files"));
    ObjectNode header = contents.header();
    Design design =
        Design.of(
            Json.parse(header.path("study").asString()),
            Path.of(header.path("folder").asString()),
            catalog);
    return Plan.of(
        design,
        Snapshots.dataset(contents.state().child("data"))
            .with(Outside.restore(contents.state().child("outside"))),
        catalog,
        arithmetic);
  }

  /** The arithmetic of the process that wrote the plan. */
  public static String arithmetic(StateFile.Contents contents) {
    return contents.header().path("arithmetic").asString();
  }
}
