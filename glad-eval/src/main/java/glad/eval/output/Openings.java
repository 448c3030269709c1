package glad.eval.output;

import glad.api.InputException;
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
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How often a sealed period has been seen, in a run folder and in its neighbours that scored the
 * same prices. A folder's own record only ever grows.
 */
public final class Openings {
  private static final String FILE = "openings.csv";

  /** {@code study} is a hash of all that decides the results. */
  private record Opening(String time, String reserve, String study, String command) {}

  private final Reserve reserve;
  private final List<Opening> all = new ArrayList<>();
  private final List<Path> openedElsewhere = new ArrayList<>();
  private final List<ScoredDates> unsealed = new ArrayList<>();
  private final Path here;

  Openings(RunFolder folder, Plan plan, Reserve reserve) {
    this.reserve = reserve;
    here = folder.path();
    all.addAll(own(folder));
    ScoredDates own = ScoredDates.read(here);
    unsealed.add(own);
    // A copy of a run folder repeats its openings.
    Set<Opening> counted = new HashSet<>(all);
    for (ScoredDates other : own.neighbours(plan.design().folder())) {
      unsealed.add(other);
      if (other.opened().compareTo(reserve.from().toString()) >= 0) {
        List<Opening> more = others(other.folder()).stream().filter(counted::add).toList();
        all.addAll(more);
        more.stream().findAny().ifPresent(any -> openedElsewhere.add(other.folder()));
      }
    }
    unsealed.removeIf(each -> each.scored().compareTo(reserve.from().toString()) < 0);
  }

  private static List<Opening> own(RunFolder folder) {
    return folder.owns(FILE) ? read(folder.path()) : List.of();
  }

  private static List<Opening> others(Path folder) {
    try {
      return read(folder);
    } catch (InputException notOurs) {
      return List.of();
    }
  }

  private static List<Opening> read(Path folder) {
    return Files.exists(folder.resolve(FILE))
        ? Csv.read(
            folder.resolve(FILE),
            cell ->
                new Opening(
                    cell.apply("time"),
                    cell.apply("reserve"),
                    cell.apply("study"),
                    cell.apply("command")))
        : List.of();
  }

  /** Records what a plan will score. It comes first, so that a stopped run counts too. */
  public static void record(RunFolder folder, Plan plan, String command) {
    Reserve reserve = Reserve.of(plan.design()).filter(Reserve::opened).orElse(null);
    ScoredDates.read(folder.path()).and(plan, reserve != null).write(folder);
    if (reserve == null) {
      return;
    }
    List<Opening> all = new ArrayList<>(own(folder));
    String study =
        Hashes.sha256(plan.cells().stream().map(Cell::key).collect(Collectors.joining()));
    all.add(
        new Opening(
            Instant.now().truncatedTo(ChronoUnit.MILLIS).toString(),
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

  /** What the results must say. */
  String sentence() {
    long studies = all.stream().map(Opening::study).distinct().count();
    List<String> seen = new ArrayList<>();
    if (!all.isEmpty()) {
      seen.add(
          "has been opened %d %s in %s%s"
              .formatted(
                  all.size(),
                  all.size() == 1 ? "time" : "times",
                  openedElsewhere.isEmpty()
                      ? "this folder"
                      : "this working folder (see " + name(openedElsewhere.get(0)) + ")",
                  studies > 1 ? ", by " + studies + " different studies" : ""));
    }
    unsealed.stream()
        .max(Comparator.comparing(ScoredDates::scored))
        .ifPresent(
            run ->
                seen.add(
                    "was already scored up to %s by an earlier run in %s"
                        .formatted(run.scored(), name(run.folder()))));
    return "%sThe sealed period from %s %s%s."
        .formatted(
            reserve.opened() ? "These are final scores. " : "",
            reserve.from(),
            seen.isEmpty() ? "has not been opened in this folder" : String.join(", and ", seen),
            studies > 1 || !unsealed.isEmpty() ? ", so it is no longer a clean test" : "");
  }

  private String name(Path folder) {
    return folder.equals(here) ? "this folder" : "the folder " + folder.getFileName();
  }
}
