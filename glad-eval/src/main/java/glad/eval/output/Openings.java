package glad.eval.output;

import glad.eval.cell.Cell;
import glad.eval.design.Reserve;
import glad.eval.plan.Plan;
import glad.eval.result.Csv;
import glad.eval.store.RunFolder;
import glad.runtime.io.Hashes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A run folder's record of each time that a sealed period was scored. It only ever grows. */
public final class Openings {
  private static final String FILE = "openings.csv";

  /** {@code study} is a hash of all that decides the results. */
  private record Opening(String time, String reserve, String study, String command) {}

  private final List<Opening> all = new ArrayList<>();

  Openings(RunFolder folder) {
    Path file = folder.path().resolve(FILE);
    if (Files.exists(file) && folder.owns(FILE)) {
      all.addAll(
          Csv.read(
              file,
              cell ->
                  new Opening(
                      cell.apply("time"),
                      cell.apply("reserve"),
                      cell.apply("study"),
                      cell.apply("command"))));
    }
  }

  /** Records a plan that opens its reserve. It comes first, so that a stopped run counts too. */
  public static void record(RunFolder folder, Plan plan, String command) {
    Reserve reserve = Reserve.of(plan.design()).filter(Reserve::opened).orElse(null);
    if (reserve == null) {
      return;
    }
    List<Opening> all = new Openings(folder).all;
    String study =
        Hashes.sha256(plan.cells().stream().map(Cell::key).collect(Collectors.joining()));
    all.add(
        new Opening(
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
            reserve.from().toString(),
            study.substring(0, 16),
            command));
    folder.write(
        FILE,
        writer -> {
          Csv csv = new Csv(writer, "opening,time,reserve,study,command");
          for (int i = 0; i < all.size(); i++) {
            Opening each = all.get(i);
            csv.row(i + 1, each.time(), each.reserve(), each.study(), each.command());
          }
        });
  }

  int count() {
    return all.size();
  }

  /** What the results of a study with this reserve must say. */
  String sentence(Reserve reserve) {
    long studies = all.stream().map(Opening::study).distinct().count();
    String times =
        switch (all.size()) {
          case 0 -> "has not been opened";
          case 1 -> "has been opened 1 time";
          default -> "has been opened " + all.size() + " times";
        };
    return "%sThe sealed period from %s %s in this folder%s."
        .formatted(
            reserve.opened() ? "These are final scores. " : "",
            reserve.from(),
            times,
            studies > 1
                ? ", by " + studies + " different studies, so it is no longer a clean test"
                : "");
  }
}
