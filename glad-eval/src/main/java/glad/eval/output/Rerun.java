package glad.eval.output;

import glad.api.InputException;
import glad.eval.cores.Cores;
import glad.eval.data.Dataset;
import glad.eval.data.Snapshots;
import glad.eval.deploy.ModelFile;
import glad.eval.design.Design;
import glad.eval.design.Gate;
import glad.eval.design.Reserve;
import glad.eval.plan.Plan;
import glad.eval.result.RunResults;
import glad.eval.store.CellStore;
import glad.eval.store.RunFolder;
import glad.eval.store.StorageException;
import glad.runtime.Catalog;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Spares a run its planning, judging and writing if its folder already holds all that it would
 * write.
 *
 * @param inputs a fingerprint of the study, its data and the code
 */
public record Rerun(Design design, String inputs) {
  private static final String STAMP = RunFolder.OWN + "/finished.json";

  /** Every run withdraws these at its start, and writes them again. */
  private static final Set<String> RENEWED = Set.of("report.html", "summary.md", "junit.xml");

  /** What a run said of its plan before it trained, and what it ended with. */
  public record Repeated(List<String> notes, RunResults results) {}

  /** For a study with all its data, outside tables included. */
  public static Rerun of(Design design, Dataset data, Catalog catalog) {
    List<Object> parts =
        List.of(
            Stream.of(Rerun.class, RunFolder.class, RunResults.class, ModelFile.class)
                .map(Hashes::ofCode)
                .toList(),
            Plan.modelKeys(design, data, catalog, Plan.arithmetic()).values(),
            Outputs.inputs(design, data, catalog),
            Cores.map(data.stretches(), bars -> Snapshots.hash(Snapshots.of(bars))),
            Cores.map(data.sets(), set -> Snapshots.hash(Snapshots.of(set))),
            data.notes(),
            data.findings());
    return new Rerun(design, Hashes.sha256(parts.toString()));
  }

  /**
   * The earlier results under this run's provenance, with the documents written again.
   *
   * @param origin this run's, given the number of cells that it reuses
   */
  public Optional<Repeated> repeated(RunFolder folder, IntFunction<Outputs.Origin> origin) {
    JsonNode stamp;
    try {
      stamp = Json.readOwn(folder.path().resolve(STAMP));
      if (!stamp.path("fingerprint").asString("").equals(fingerprint(folder))) {
        return Optional.empty();
      }
    } catch (IOException | InputException noStamp) {
      return Optional.empty();
    }
    ObjectNode json = (ObjectNode) Json.readOwn(folder.path().resolve(ResultsFile.NAME));
    RunResults.Provenance earlier =
        Json.value(json.path("provenance"), RunResults.Provenance.class);
    JsonNode provenance =
        Json.tree(origin.apply(earlier.cells()).provenance(earlier.dataHash(), earlier.cells()));
    RunResults results = Json.value(json.set("provenance", provenance), RunResults.class);
    ObjectNode manifest = (ObjectNode) Json.readOwn(folder.path().resolve(OutputSet.MANIFEST));
    folder.write(ResultsFile.NAME, json.toString());
    folder.write(OutputSet.MANIFEST, Json.pretty(manifest.setAll((ObjectNode) provenance)));
    Outputs.publish(folder, results);
    List<String> notes = stamp.path("notes").valueStream().map(JsonNode::asString).toList();
    stamp(folder, notes, results);
    return Optional.of(new Repeated(notes, results));
  }

  /**
   * Notes what the folder now holds, unless a cell must be tried again or the results depend on
   * other folders.
   */
  public void stamp(RunFolder folder, List<String> notes, RunResults results) {
    boolean alone =
        results.failures().isEmpty()
            && Reserve.of(design).isEmpty()
            && design.gates().stream()
                .noneMatch(gate -> gate.condition() instanceof Gate.NoRegression);
    try {
      ObjectNode stamp = Json.object().put("fingerprint", alone ? fingerprint(folder) : "");
      folder.writeOwn(STAMP, stamp.set("notes", Json.tree(notes)).toString());
    } catch (IOException e) {
      throw new StorageException(folder.path(), e);
    }
  }

  /** Of the inputs, and of the sizes and times of the cells and the outputs. */
  private String fingerprint(RunFolder folder) throws IOException {
    List<Path> files = new ArrayList<>(new CellStore(folder.path()).files());
    OutputSet.names().stream()
        .filter(name -> !RENEWED.contains(name))
        .map(folder.path()::resolve)
        .filter(Files::exists)
        .forEach(files::add);
    StringBuilder all = new StringBuilder(inputs);
    for (Path file : files) {
      all.append(List.of(file.getFileName(), Files.size(file), Files.getLastModifiedTime(file)));
    }
    return Hashes.sha256(all.toString());
  }
}
