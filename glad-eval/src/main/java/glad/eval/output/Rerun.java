package glad.eval.output;

import glad.eval.cell.Cell;
import glad.eval.design.Gate;
import glad.eval.design.Reserve;
import glad.eval.plan.Plan;
import glad.eval.result.RunResults;
import glad.eval.store.CellStore;
import glad.eval.store.RunFolder;
import glad.eval.store.StorageException;
import glad.runtime.io.Hashes;
import glad.runtime.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Spares a run the judging and writing if its folder already holds all that it would write. */
public record Rerun(RunFolder folder, Plan plan) {
  private static final String STAMP = RunFolder.OWN + "/finished.txt";

  /** Every run withdraws these at its start, and writes them again. */
  private static final Set<String> RENEWED = Set.of("report.html", "summary.md", "junit.xml");

  /** The earlier results under this run's provenance, with the documents written again. */
  public Optional<RunResults> repeated(Outputs.Origin origin) {
    try {
      if (!Files.readString(folder.path().resolve(STAMP)).equals(fingerprint())) {
        return Optional.empty();
      }
    } catch (IOException noStamp) {
      return Optional.empty();
    }
    JsonNode provenance = Json.tree(origin.provenance(plan));
    ObjectNode json = (ObjectNode) Json.readOwn(folder.path().resolve(ResultsFile.NAME));
    RunResults results = Json.value(json.set("provenance", provenance), RunResults.class);
    ObjectNode manifest = (ObjectNode) Json.readOwn(folder.path().resolve(OutputSet.MANIFEST));
    folder.write(ResultsFile.NAME, json.toString());
    folder.write(OutputSet.MANIFEST, Json.pretty(manifest.setAll((ObjectNode) provenance)));
    Outputs.publish(folder, results);
    return Optional.of(results);
  }

  /**
   * Notes what the folder now holds, unless a cell must be tried again or the results depend on
   * other folders.
   */
  public void stamp(RunResults results) {
    boolean alone =
        results.failures().isEmpty()
            && Reserve.of(plan.design()).isEmpty()
            && plan.design().gates().stream()
                .noneMatch(gate -> gate.condition() instanceof Gate.NoRegression);
    try {
      folder.writeOwn(STAMP, alone ? fingerprint() : "");
    } catch (IOException e) {
      throw new StorageException(folder.path(), e);
    }
  }

  /** Of all that goes into the outputs, and of the sizes and times of the files. */
  private String fingerprint() throws IOException {
    StringBuilder all = new StringBuilder();
    Stream.of(Rerun.class, RunFolder.class, RunResults.class)
        .map(Hashes::ofCode)
        .forEach(all::append);
    all.append(Outputs.inputs(plan))
        .append(plan.dataHash())
        .append(plan.notes())
        .append(plan.data().findings());
    CellStore store = new CellStore(folder.path());
    for (Cell cell : plan.distinctCells()) {
      Path file = store.file(cell.key());
      all.append(cell.key()).append(state(file));
    }
    for (String name : OutputSet.names()) {
      Path file = folder.path().resolve(name);
      all.append(RENEWED.contains(name) ? "" : name + state(file));
    }
    return Hashes.sha256(all.toString());
  }

  private static String state(Path file) throws IOException {
    return Files.exists(file) ? Files.size(file) + "@" + Files.getLastModifiedTime(file) : "none";
  }
}
